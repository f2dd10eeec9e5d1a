package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/trigger"
)

// questsCanBranch checks the keys by which quests branch. It gives each its rivals, and
// a trigger for its condition.
func questsCanBranch(c *checker) {
	for _, q := range c.pack.Quests.List {
		path := "quest." + q.ID
		if q.If != "" {
			q.Triggers = []trigger.Trigger{holderOf(path, q.If, nil)}
		}
		if q.Hidden && q.Giver != "" {
			c.problem(path+".giver", "a hidden quest is never on offer", "remove this, and start it with a start_quest effect in a dialogue")
		}
		for i, id := range q.Excludes {
			switch rival := c.pack.Quests.Get(id); {
			case rival == q:
				c.problem(fmt.Sprintf("%s.excludes.%d", path, i), "a quest cannot exclude itself", "remove this")
			case rival != nil && !slices.Contains(q.Rivals, id):
				q.Rivals, rival.Rivals = append(q.Rivals, id), append(rival.Rivals, q.ID)
			}
		}
		for _, name := range outcomesOf(q) {
			if !validID.MatchString(name) {
				c.problem(path+".outcomes."+name, "this is not a valid id", fmt.Sprintf("use up to %d lower-case letters, digits and _", maxIDLength))
			}
		}
	}
}

// questsAskOfRecords keeps the conditions of quests to what seldom changes, and is the same on every floor.
func questsAskOfRecords(c *checker) {
	for _, q := range c.pack.Quests.List {
		if q.Condition() != nil && slices.ContainsFunc(q.Condition().Facts, func(fact trigger.Fact) bool { return !c.pack.isLasting(fact) }) {
			c.problem("quest."+q.ID+".if", "a quest's condition can ask only of character flags, active, complete, done, times, beaten and other.level",
				"make the quest hidden, and put the condition on the choice or the trigger that starts it")
		}
	}
}

func (p *Pack) isLasting(fact trigger.Fact) bool {
	switch fact.Kind {
	case trigger.FlagValue:
		return p.isPersonal(fact.Name)
	case trigger.StatValue:
		return fact.Stat == 0 // the level
	}
	return fact.Kind.OfRecord() && fact.Kind != trigger.QuestOpen && fact.Kind != trigger.Gold
}

// clash finds two quests that exclude each other for good, among one and all that it comes after.
func (p *Pack) clash(q *quest.Quest) (a, b string) {
	needed, seen := []*quest.Quest{q}, map[string]bool{q.ID: true}
	for i := 0; i < len(needed); i++ {
		for _, id := range needed[i].After {
			if !seen[id] {
				seen[id], needed = true, append(needed, p.Quests.Get(id))
			}
		}
	}
	for _, one := range needed {
		for _, id := range one.Rivals {
			if seen[id] && !one.Daily && !p.Quests.Get(id).Daily {
				return one.ID, id
			}
		}
	}
	return "", ""
}
