package delve

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/feat"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// noFloorLeft is the seconds of the fastest floor of a run that has left none.
const noFloorLeft = 9999

// Feats lists the ids of those that a finished run earns one of its members.
func Feats(pack *content.Pack, run *record.Run, who wire.CharacterID) (earned []string) {
	m := record.MemberOf(run, who)
	if m == nil || m.Gone || run.Outcome == "" {
		return nil
	}
	tallies := runTallies(run)
	tallies.AddAll(memberTallies(pack, m))
	for _, f := range pack.Feats.List {
		if f.EarnedBy(tallies) {
			earned = append(earned, f.ID)
		}
	}
	return earned
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func runTallies(run *record.Run) feat.Tallies {
	t := feat.Tallies{
		feat.Won: one(run.Outcome == wire.Won), feat.Daily: one(run.Daily != ""), feat.Depth: run.Depth, feat.Rank: run.Rank,
		feat.Party: len(run.Members), feat.Seconds: int(timeToWin(run) / wire.Second), feat.FastestFloor: noFloorLeft,
	}
	for i, leg := range run.Route {
		t[feat.Hunted] += one(leg.Hunted)
		t[feat.Hunters] += leg.Hunters
		t[feat.Bosses] += one(leg.BossSlain)
		t[feat.CleanBosses] += one(leg.BossSlain && leg.Damage == 0)
		t[feat.Visited.Of(leg.Theme)]++
		for _, id := range append([]string{leg.Danger, leg.Prize}, run.Omens...) {
			t[feat.Under.Of(id)]++
		}
		if i < len(run.Route)-1 {
			t[feat.CleanFloors] += one(leg.Damage == 0)
			t[feat.FastestFloor] = min(t[feat.FastestFloor], int(leg.Time/wire.Second))
		}
	}
	return t
}

func memberTallies(pack *content.Pack, m *record.RunMember) feat.Tallies {
	c, whole := Resumed(m), max(1, m.Whole)
	calling := pack.Calling(c.Calling)
	t := feat.Tallies{
		feat.Level: c.Level, feat.Gold: c.Gold, feat.Boons: len(record.BuildOf(&c, calling.Key).Boons),
		feat.Wounds: 100 * woundsOf(pack, m, &c) / whole, feat.Health: 100 * c.Vitals[stats.Health] / whole,
		feat.Calling.Of(calling.ID): 1, feat.Kit.Of(c.Kit): 1,
	}
	for _, item := range c.Items {
		t[feat.Gear] += one(item.Worn != "")
	}
	t.AddAll(m.Earlier)
	t.AddAll(m.Tallies)
	return t
}
