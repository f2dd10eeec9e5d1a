package record

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/trigger"
)

// MayStart reports whether a character meets all the prerequisites of a quest. It is
// false of nil, which is what the pack of a run has for every quest.
func MayStart(pack *content.Pack, c *Character, q *quest.Quest) bool {
	return q != nil && q.Open(QuestLog(c), c.Level) && q.Condition().Holds(func(fact trigger.Fact) int { return Fact(pack, c, fact) })
}

// MayFinish reports whether a character is on a quest and, unless it is to end early, has met its objectives.
func MayFinish(c *Character, q *quest.Quest, early bool) bool {
	if q == nil {
		return false
	}
	entry, _ := QuestLog(c)(q.ID)
	return entry.Status == quest.Active && (early || q.Next(entry) == "")
}

// Fact answers what a condition asks of a character's record: a fact that is [trigger.FactKind.OfRecord],
// a flag of its own, or its level.
func Fact(pack *content.Pack, c *Character, fact trigger.Fact) int {
	entry, _ := QuestLog(c)(fact.Name)
	var holds bool
	switch fact.Kind {
	case trigger.FlagValue:
		return c.Flags[fact.Name]
	case trigger.StatValue:
		return c.Level
	case trigger.Gold:
		return c.Gold
	case trigger.QuestTimes:
		return entry.TimesDone()
	case trigger.QuestOpen:
		holds = MayStart(pack, c, pack.Quests.Get(fact.Name))
	case trigger.QuestActive:
		holds = entry.Status == quest.Active
	case trigger.QuestComplete:
		holds = MayFinish(c, pack.Quests.Get(fact.Name), false)
	case trigger.QuestDone:
		holds = entry.Status == quest.Done && (fact.Outcome == "" || fact.Outcome == entry.Outcome)
	case trigger.Beaten:
		holds = slices.Contains(c.Bosses, fact.Name)
	}
	if holds {
		return 1
	}
	return 0
}
