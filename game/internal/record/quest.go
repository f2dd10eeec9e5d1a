package record

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// Quest is one quest in a Character.
type Quest struct {
	Status   string `json:"status"`            // "active", "abandoned", "done", or "due" again
	Progress []int  `json:"progress,omitzero"` // by objective
	// Objectives says what each number in Progress counts; see Adapt.
	Objectives []string `json:"objectives,omitzero"`
	// Outcome is the one in which it last ended, if it has any.
	Outcome string `json:"outcome,omitzero"`
	// Times counts the payments for a daily quest, and Day is the one that the latest used up.
	Times int      `json:"times,omitzero"`
	Day   wire.Day `json:"day,omitzero"`
}

// QuestLog is a character's quests, as the rules read them.
func QuestLog(c *Character) quest.Log {
	return func(id string) (quest.Entry, bool) {
		q, ok := c.Quests[id]
		return quest.Entry{Status: quest.Status(q.Status), Progress: q.Progress, Past: quest.Past{Outcome: q.Outcome, Times: q.Times, Day: q.Day}}, ok
	}
}

// SetQuest writes where a character stands with a quest.
func SetQuest(pack *content.Pack, c *Character, q *quest.Quest, entry quest.Entry) {
	if c.Quests == nil {
		c.Quests = map[string]Quest{}
	}
	saved := Quest{Status: string(entry.Status), Progress: entry.Progress, Outcome: entry.Outcome, Times: entry.Times, Day: entry.Day}
	if len(entry.Progress) > 0 {
		saved.Objectives = c.Quests[q.ID].Objectives
		if len(saved.Objectives) == 0 {
			saved.Objectives = objectiveKeys(pack, q)
		}
	}
	c.Quests[q.ID] = saved
}
