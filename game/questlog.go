package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// whereIs names a fixture, with the depth of the nearest if that is not this one.
func (z *Zone) whereIs(fixture string) string {
	name, nearest := called("the", &body{Name: z.defs.Fixtures.Get(fixture).Name}), 0
	for _, floor := range z.defs.Floors.List {
		if slices.Contains(floor.Fixtures, fixture) && (nearest == 0 || z.floorsAway(floor.Depth) < z.floorsAway(nearest)) {
			nearest = floor.Depth
		}
	}
	if nearest == 0 || nearest == z.spec.ID.Depth {
		return name
	}
	return fmt.Sprintf("%s on depth %d", name, nearest)
}

func (z *Zone) goalOf(q *quest.Quest, entry quest.Entry) string {
	if next := q.Next(entry); next != "" || q.ReturnTo == "" {
		return next
	}
	return "Return to " + z.whereIs(q.ReturnTo)
}

// describeQuests fills in a sheet's quests, and returns the player's goal: that
// of the quest they track, else of the first that is under way, else an idle one.
func (z *Zone) describeQuests(c *Character, sheet *wire.Sheet) (goal string) {
	for _, q := range z.defs.Quests.List {
		if d, known := z.describeQuest(c, q); known {
			sheet.Quests = append(sheet.Quests, d)
		}
	}
	order := []wire.QuestState{wire.QuestActive, wire.QuestComplete, wire.QuestOffered, wire.QuestDone}
	slices.SortStableFunc(sheet.Quests, func(a, b wire.Quest) int { return slices.Index(order, a.State) - slices.Index(order, b.State) })

	underWay := func(d wire.Quest) bool { return d.State == wire.QuestActive || d.State == wire.QuestComplete }
	i := max(0, slices.IndexFunc(sheet.Quests, func(d wire.Quest) bool { return d.ID == c.Tracked && underWay(d) }))
	if i == len(sheet.Quests) || !underWay(sheet.Quests[i]) {
		return z.idleGoal(c, sheet)
	}
	sheet.Quests[i].Tracked = true
	entry, _ := c.quest(sheet.Quests[i].ID)
	return z.goalOf(z.defs.Quests.Get(sheet.Quests[i].ID), entry)
}

// idleGoal is the goal of a player who is on no quest: the floor's, as long as
// that still lies before them.
func (z *Zone) idleGoal(c *Character, sheet *wire.Sheet) string {
	offered := slices.IndexFunc(sheet.Quests, func(d wire.Quest) bool { return d.State == wire.QuestOffered && d.Giver != "" })
	switch won := c.WonIn > 0; {
	case !won && !z.pastBoss(c):
		return z.floor.Goal
	case z.floor.Boss != "" && z.floor.Depth == z.pack.Depths():
		return "Take the stairs home (>), or /rematch"
	case !won:
		return "Take the stairs down (>)"
	case offered >= 0:
		return "Ask " + sheet.Quests[offered].Giver + " for work"
	default:
		return "You have won. Help a friend, or see /top"
	}
}

func (z *Zone) describeQuest(c *Character, q *quest.Quest) (d wire.Quest, known bool) {
	entry, _ := c.quest(q.ID)
	d = wire.Quest{ID: q.ID, Name: q.Name, About: q.About}
	fixture := q.ReturnTo
	switch {
	case entry.Status == quest.Done:
		d.State = wire.QuestDone
		return d, true
	case entry.Status == quest.Active && q.Next(entry) == "":
		d.State = wire.QuestComplete
	case entry.Status == quest.Active:
		d.State = wire.QuestActive
	case q.Open(c.quest, c.Level) && z.hasMet(c, q.Giver):
		d.State, fixture = wire.QuestOffered, q.Giver
	default:
		return d, false
	}
	if fixture != "" {
		d.Giver = z.whereIs(fixture)
	}
	for i, o := range q.Objectives {
		d.Objectives = append(d.Objectives, wire.Objective{Text: o.Text, Have: q.Have(entry, i), Need: o.Count})
	}
	d.Reward = z.describeReward(q)
	return d, true
}

// hasMet reports whether a character has been as deep as a fixture, so that the
// log gives away nothing of the floors below. No fixture counts as met.
func (z *Zone) hasMet(c *Character, fixture string) bool {
	return fixture == "" || slices.ContainsFunc(z.defs.Floors.List, func(f *content.Floor) bool {
		return f.Depth <= c.Deepest && slices.Contains(f.Fixtures, fixture)
	})
}

func (z *Zone) describeReward(q *quest.Quest) string {
	var parts []string
	if q.Experience > 0 {
		parts = append(parts, strconv.Itoa(q.Experience)+" XP")
	}
	if q.Gold > 0 {
		parts = append(parts, strconv.Itoa(q.Gold)+" gold")
	}
	for _, id := range q.Items {
		parts = append(parts, z.defs.Items.Get(id).Name)
	}
	return strings.Join(parts, ", ")
}

// hasBusiness reports whether a fixture offers a quest on a sheet, or waits to pay for it.
func (z *Zone) hasBusiness(fixture string, d *wire.Quest) bool {
	return d.State == wire.QuestOffered && z.defs.Quests.Get(d.ID).Giver == fixture ||
		d.State == wire.QuestComplete && z.defs.Quests.Get(d.ID).ReturnTo == fixture
}
