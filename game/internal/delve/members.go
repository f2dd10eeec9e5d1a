package delve

import (
	"cmp"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/stats"
)

// arriving is a delver as they come to the run's present floor: on their feet, of the
// floor's level at least, and with nothing that belongs to another floor.
func arriving(pack *content.Pack, run *record.Run, was record.Character) record.Character {
	c := record.Character{
		Version: record.Version, ID: was.ID, Name: was.Name, Kit: was.Kit, Title: was.Title,
		Realm: string(run.ID), Depth: run.Depth, Deepest: run.Depth,
		Level: was.Level, Experience: was.Experience, Deaths: was.Deaths, Played: was.Played, Kills: was.Kills,
		Calling: was.Calling, Builds: was.Builds, Slots: was.Slots, Quick: was.Quick, Flags: was.Flags,
		Gold: was.Gold, Items: was.Items, Wounds: was.Wounds, Companion: was.Companion,
	}
	if was.Recap == nil {
		c.Vitals = was.Vitals
	}
	levels := cmp.Or(pack.Delve.Experience, &pack.Experience)
	if least := min(pack.LevelAt(pack.Delve.PlayerLevel, run.Depth, run.Rank), levels.MaxLevel); least > c.Level {
		c.Level, c.Experience, c.Vitals = least, 0, nil
		teach(pack, &c, was.Level)
	}
	return record.Clone(&c)
}

// teach puts what a delver has learned since some level into any empty slots.
func teach(pack *content.Pack, c *record.Character, since int) {
	calling := pack.Calling(c.Calling)
	build := record.BuildOf(c, calling.Key)
	if build.Slots[0] == "" {
		copy(build.Slots[:], calling.Abilities)
	}
	for _, id := range calling.Book {
		if empty := slices.Index(build.Slots[:], ""); empty >= 0 && calling.LearnedAt(id) > since && calling.Knows(id, c.Level) {
			build.Slots[empty] = id
		}
	}
	record.SetBuild(c, calling.Key, build)
}

// Enlist adds a member to a run.
func Enlist(pack *content.Pack, run *record.Run, c record.Character) *record.RunMember {
	run.Members = append(run.Members, record.RunMember{ID: c.ID, Start: arriving(pack, run, c)})
	return &run.Members[len(run.Members)-1]
}

// Resumed is a member as they would begin the present floor now: with what they had
// at its start, and all that it has cost them since.
func Resumed(m *record.RunMember) record.Character {
	c := record.Clone(&m.Start)
	c.Wounds += m.Wounds
	c.Deaths += m.Tallies[feat.Falls]
	if m.Down == nil && m.Health == 0 {
		return c
	}
	if c.Vitals == nil {
		c.Vitals = map[string]int{}
	}
	if started, given := c.Vitals[stats.Health]; !given || m.Health < started {
		c.Vitals[stats.Health] = m.Health
	}
	c.Recap = m.Down
	return c
}

// Settle makes a record a member's own for good, as when they leave the floor or the run ends.
func Settle(m *record.RunMember, c record.Character) {
	earlier := maps.Clone(m.Earlier)
	earlier.AddAll(m.Tallies)
	*m = record.RunMember{ID: m.ID, Gone: m.Gone, Start: c, Whole: m.Whole, Earlier: earlier}
}

// Restart begins the present floor again, if it was ever begun. What was achieved on it is forgotten.
func Restart(run *record.Run) {
	leg := record.PresentLeg(run)
	if !leg.Begun || run.Outcome != "" {
		return
	}
	leg.Begun, leg.Restarts = false, leg.Restarts+1
	if run.WonOn == run.Depth { // the win stands, with all that led to it
		return
	}
	leg.Kills, leg.Hunters, leg.BossSlain = 0, 0, false
	for i := range run.Members {
		maps.DeleteFunc(run.Members[i].Tallies, func(t feat.Tally, _ int) bool { return !t.Cost() })
	}
}

// Advance takes a run, whose members have been settled, down to its next floor. The
// pack is the one staged for the floor that it leaves.
func Advance(pack *content.Pack, run *record.Run, next record.RunLeg) {
	record.LeaveGhosts(run)
	run.Boons += max(0, 1+pack.Stage.Sum(func(m *content.Modifier) int { return m.Boons }))
	run.Depth, run.Route = run.Depth+1, append(run.Route, next)
	for i := range run.Members {
		if m := &run.Members[i]; !m.Gone {
			m.Start = arriving(pack, run, m.Start)
		}
	}
}
