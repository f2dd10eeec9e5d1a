package content

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
)

// question is something that a condition may ask of the player concerned, about one definition.
type question struct {
	fact  trigger.FactKind
	about string // the kind of definition
}

var questions = map[string]question{
	"open":     {trigger.QuestOpen, "quest"},
	"active":   {trigger.QuestActive, "quest"},
	"complete": {trigger.QuestComplete, "quest"},
	"done":     {trigger.QuestDone, "quest"},
	"times":    {trigger.QuestTimes, "quest"},
	"carrying": {trigger.Carrying, "item"},
	"wearing":  {trigger.Wearing, "item"},
	"beaten":   {trigger.Beaten, "creature"},
}

// characterFact is what one of the questions asks for. An error has its mend after a semicolon.
func (s *scope) characterFact(m stats.Mention) (trigger.Fact, error) {
	asked := questions[m.Name]
	fact := trigger.Fact{Kind: asked.fact, Name: m.Argument}
	if fact.Kind == trigger.QuestDone {
		fact.Name, fact.Outcome, _ = strings.Cut(m.Argument, ".")
	}
	if known := s.decoder.ids[asked.about]; !slices.Contains(known, fact.Name) && !s.mayBeLost(fact.Name) {
		if fact.Name == "" {
			return fact, fmt.Errorf(`%s needs the id of a %s; write it like %[1]s("ID")`, m.Name, asked.about)
		}
		return fact, fmt.Errorf("there is no %s %q; %s", asked.about, fact.Name, suggestOrDefine(fact.Name, known))
	}
	q, item, creature := s.pack.Quests.Get(fact.Name), s.pack.Items.Get(fact.Name), s.pack.Creatures.Get(fact.Name)
	switch {
	case strings.HasSuffix(m.Argument, "."):
		return fact, fmt.Errorf("%q names no outcome; add one, or remove the dot", m.Argument)
	case fact.Outcome != "" && q != nil:
		if what, mend := s.outcomeFault(q, fact.Outcome); what != "" {
			return fact, errors.New(what + "; " + mend)
		}
	case asked.about == "item" && item != nil && item.Quest:
		return fact, fmt.Errorf(`%q is a quest item, which is counted and never carried; ask complete("QUEST") of the quest that collects it`, item.ID)
	case fact.Kind == trigger.Beaten && creature != nil && creature.Encounter == nil:
		return fact, fmt.Errorf("only a boss is remembered as beaten, and %q has no encounter; have its death set a character's flag", creature.ID)
	}
	return fact, nil
}

func suggestOrDefine(word string, known []string) string {
	if len(known) == 0 {
		return "define it"
	}
	return suggest(word, known)
}

func outcomesOf(q *quest.Quest) []string { return slices.Sorted(maps.Keys(q.Outcomes)) }

// outcomeFault says what is wrong with naming one of a quest's outcomes, if anything.
func (c *checker) outcomeFault(q *quest.Quest, outcome string) (what, mend string) {
	if _, known := q.Outcomes[outcome]; known || outcome == "" || !c.sound("quest."+q.ID, "outcomes") {
		return "", ""
	}
	return fmt.Sprintf("the quest %q has no outcome %q", q.ID, outcome), suggestOrDefine(outcome, outcomesOf(q))
}
