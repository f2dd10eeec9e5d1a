package quests

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// Log says where a character stands with the pack's quests, and what to do next.
// It changes nothing.
type Log struct {
	Pack  *content.Pack
	Floor *content.Floor
}

// Describe lists the quests that a character knows of, and gives their goal: that
// of the quest they track, else of the first that is under way, else an idle one.
func (l *Log) Describe(c *record.Character) (known []wire.Quest, goal string) {
	for _, q := range l.Pack.Quests.List {
		if d, ok := l.describe(c, q); ok {
			known = append(known, d)
		}
	}
	order := []wire.QuestState{wire.QuestActive, wire.QuestComplete, wire.QuestOffered, wire.QuestDone}
	slices.SortStableFunc(known, func(a, b wire.Quest) int {
		return cmp.Or(slices.Index(order, a.State)-slices.Index(order, b.State), l.detour(a.ID)-l.detour(b.ID))
	})

	underWay := func(d wire.Quest) bool { return d.State == wire.QuestActive || d.State == wire.QuestComplete }
	i := max(0, slices.IndexFunc(known, func(d wire.Quest) bool { return d.ID == c.Tracked && underWay(d) }))
	if i == len(known) || !underWay(known[i]) || l.leadsBack(c, known[i].ID) {
		return known, l.idleGoal(c, known)
	}
	known[i].Tracked = true
	entry, _ := record.QuestLog(c)(known[i].ID)
	return known, l.goalOf(l.Pack.Quests.Get(known[i].ID), entry)
}

// leadsBack reports whether a character has beaten the boss at this end of a branch,
// so that the stairs back come before a quest from elsewhere which they do not track.
func (l *Log) leadsBack(c *record.Character, id string) bool {
	f := l.Floor
	return f.Boss != "" && f.Last() && l.Pack.Junction(f) != nil && record.PastBoss(c, f.Boss) && id != c.Tracked && l.detour(id) >= 0
}

// detour orders quests by how far they lead out of the way: first those of the
// branch that this floor is in, and last those of other branches.
func (l *Log) detour(id string) int {
	q := l.Pack.Quests.Get(id)
	for i := range q.Objectives {
		switch floor := l.Pack.FloorFor(&q.Objectives[i]); {
		case floor == nil || floor.Branch == "":
		case floor.Branch == l.Floor.Branch:
			return -1
		default:
			return 1
		}
	}
	return 0
}

// foremost is the one of some quests that the log lists first.
func (l *Log) foremost(ids []string) string {
	place := func(id string) int { return slices.Index(l.Pack.Quests.List, l.Pack.Quests.Get(id)) }
	return slices.MinFunc(ids, func(a, b string) int { return cmp.Or(l.detour(a)-l.detour(b), place(a)-place(b)) })
}

// directions says where the stairs are to the branch in which an objective is
// met. It is empty for one that needs no other branch than this.
func (l *Log) directions(o *quest.Objective) string {
	floor := l.Pack.FloorFor(o)
	if floor == nil || floor.Branch == l.Floor.Branch {
		return ""
	}
	switch junction := l.Pack.Junction(floor); junction {
	case nil:
		return ""
	case l.Floor:
		return l.Pack.Words.Text(" (side {stairs} on this {floor})")
	default:
		return l.Pack.Words.Text(" (side {stairs} ") + junction.Location(l.Pack.Words) + ")"
	}
}

// HasBusiness reports whether a fixture offers a quest, or waits to pay for it.
func (l *Log) HasBusiness(fixture string, d *wire.Quest) bool {
	return d.State == wire.QuestOffered && l.Pack.Quests.Get(d.ID).Giver == fixture ||
		d.State == wire.QuestComplete && l.Pack.Quests.Get(d.ID).ReturnTo == fixture
}

// whereIs names a fixture, with the floor of the nearest if that is not this one.
func (l *Log) whereIs(fixture string) string {
	var nearest *content.Floor
	for _, floor := range l.Pack.Floors.List {
		if slices.Contains(floor.AllFixtures, fixture) && (nearest == nil || l.Floor.FloorsTo(floor) < l.Floor.FloorsTo(nearest)) {
			nearest = floor
		}
	}
	name := phrase.The(l.Pack.Fixtures.Get(fixture).Name)
	if nearest == nil || nearest == l.Floor {
		return name
	}
	return name + " " + nearest.Location(l.Pack.Words)
}

func (l *Log) goalOf(q *quest.Quest, entry quest.Entry) string {
	for i := range q.Objectives {
		if o := &q.Objectives[i]; q.Have(entry, i) < o.Count {
			return q.Next(entry) + l.directions(o)
		}
	}
	if q.Then != "" {
		return q.Then
	}
	if q.ReturnTo == "" { // it waits for an effect to give it an outcome
		return q.Objectives[len(q.Objectives)-1].Text
	}
	return "Return to " + l.whereIs(q.ReturnTo)
}

// idleGoal is the goal of a player who is on no quest: the floor's, as long as
// that still lies before them.
func (l *Log) idleGoal(c *record.Character, known []wire.Quest) string {
	offered := slices.IndexFunc(known, func(d wire.Quest) bool { return d.State == wire.QuestOffered && d.Giver != "" })
	switch won := c.WonIn > 0; {
	case (!won || l.Floor.Branch != "") && !record.PastBoss(c, l.Floor.Boss):
		return l.Floor.Goal
	case l.Floor.Last() && l.Pack.Junction(l.Floor) != nil:
		return l.Pack.Words.Text("Take the {stairs} back (>), or /rematch")
	case l.Floor.Boss != "" && l.Floor.Last():
		return l.Pack.Words.Text("Take the {stairs} home (>), or /rematch")
	case !won:
		return l.Pack.Words.Text("Take the {stairs} down (>)")
	case offered >= 0:
		return "Ask " + known[offered].Giver + " for work"
	default:
		return "You have won. Help a friend, or see /top"
	}
}

func (l *Log) describe(c *record.Character, q *quest.Quest) (d wire.Quest, known bool) {
	entry, _ := record.QuestLog(c)(q.ID)
	d = wire.Quest{ID: q.ID, Name: q.Name, About: q.About, Daily: q.Daily}
	fixture := q.ReturnTo
	switch {
	case entry.Status == quest.Done:
		d.State, d.Outcome = wire.QuestDone, q.Outcomes[entry.Outcome].Text
		return d, true
	case entry.Status == quest.Active && q.Next(entry) == "" && q.ReturnTo != "":
		d.State = wire.QuestComplete
	case entry.Status == quest.Active:
		d.State = wire.QuestActive
	case !q.Hidden && record.MayStart(l.Pack, c, q) && l.hasMet(c, q.Giver):
		d.State, fixture = wire.QuestOffered, q.Giver
		for _, id := range q.Rivals {
			d.Excludes = append(d.Excludes, l.Pack.Quests.Get(id).Name)
		}
	default:
		return d, false
	}
	if fixture != "" {
		d.Giver, d.GiverID = l.whereIs(fixture), fixture
	}
	for i, o := range q.Objectives {
		d.Objectives = append(d.Objectives, wire.Objective{
			Text: o.Text, Have: q.Have(entry, i), Need: o.Count,
			Kind: wire.ObjectiveKind(o.Kind), Subject: o.Deed().What, Depth: o.Depth,
		})
	}
	d.Reward = l.describeReward(q)
	return d, true
}

// hasMet reports whether a character has been as deep as a fixture, so that the
// log gives away nothing of the floors below. No fixture counts as met.
func (l *Log) hasMet(c *record.Character, fixture string) bool {
	return fixture == "" || slices.ContainsFunc(l.Pack.Floors.List, func(f *content.Floor) bool {
		return record.HasReached(c, f.Address()) && slices.Contains(f.AllFixtures, fixture)
	})
}

func (l *Log) describeReward(q *quest.Quest) string {
	var parts []string
	if q.Experience > 0 {
		parts = append(parts, strconv.Itoa(q.Experience)+" XP")
	}
	if q.Gold > 0 {
		parts = append(parts, l.Pack.Words.Textf("{%d gold}", q.Gold))
	}
	for _, id := range q.Items {
		parts = append(parts, l.Pack.Items.Get(id).Name)
	}
	switch {
	case len(q.Outcomes) < 2:
	case len(parts) == 0:
		parts = append(parts, "that depends on how it ends")
	default:
		parts = append(parts, "and what comes of your choice")
	}
	return strings.Join(parts, ", ")
}
