package game

import "slices"

// QuestTerms is a quest, and what a character needs before it is offered.
type QuestTerms struct {
	ID, Name string
	Level    int
	After    []string // the ids of the quests that come first
	Rivals   []string // and of those that close it
	If       string   // a further condition, as the pack has it
	Hidden   bool     // only an effect starts it
	// Branch names the one in which an objective must be met, if any must.
	Branch string
}

// Quests lists the pack's quests, in its order.
func (p *Pack) Quests() (all []QuestTerms) {
	for _, q := range p.defs.Quests.List {
		terms := QuestTerms{ID: q.ID, Name: q.Name, Level: q.Level, After: slices.Clone(q.After), Rivals: slices.Clone(q.Rivals), If: q.If, Hidden: q.Hidden}
		for i := range q.Objectives {
			if floor := p.defs.FloorFor(&q.Objectives[i]); floor != nil && floor.Branch != "" {
				terms.Branch = floor.Branch
			}
		}
		all = append(all, terms)
	}
	return all
}
