package sample

import (
	"time"

	"example.com/undercroft/game/wire"
)

// RunID is that of every run here.
const RunID wire.RunID = "k3x9m2ab"

var (
	thinAir = wire.Named{ID: "thin_air", Name: "Thin Air", About: "Potions heal a third less."}
	packs   = wire.Named{ID: "packs", Name: "Packs", About: "One more creature in each room."}
	poacher = wire.Named{ID: "poacher", Name: "Poacher", About: "Shots, snares and a roll."}
	started = time.Date(2026, 12, 31, 9, 0, 0, 0, time.UTC)

	// Leader is the best of the day's runs.
	Leader = wire.RunSummary{
		ID: "mira0001", Names: []string{"Mira"}, Callings: []string{"Poacher"}, Daily: "2026-12-31", Rank: 1, Counts: true,
		Started: started, Outcome: wire.Won, Depth: 6, Time: 1087 * wire.Second, Kills: 88,
	}
	// Daily has not been tried.
	Daily = wire.Daily{Date: "2026-12-31", Calling: poacher, Omen: thinAir, Leader: &Leader}
)

// Delves is for an account that has won once.
func Delves() wire.Delves {
	return wire.Delves{
		About:    "Six floors, two bosses and one life. After each floor, a boon and a choice of ways.",
		Callings: []wire.Named{{ID: "pilgrim", Name: "Pilgrim", About: "A little of everything."}, poacher},
		Kits: []wire.Unlock{
			{Named: wire.Named{ID: "sapper", Name: "Sapper", About: "Bombs in place of potions."}, Feat: "First Light", Open: true},
			{Named: wire.Named{ID: "miser", Name: "Miser", About: "Gold in place of gear."}, Feat: "Untouched"},
		},
		Titles: []wire.Unlock{{Named: wire.Named{ID: "unscarred", Name: "the Unscarred"}, Feat: "Untouched"}},
		Ranks:  []wire.Named{{}, packs, thinAir}, Rank: 2,
		Feats: []wire.Feat{
			{Named: wire.Named{ID: "first", Name: "First Light", About: "Win a run."}, Earned: true},
			{Named: wire.Named{ID: "untouched", Name: "Untouched", About: "Beat a boss without being hit."}},
		},
		Daily: Daily,
	}
}

// Delving is Ada on the third floor of today's delve, wounded, seven minutes in and
// two before the hunter, with both ways on found.
func Delving() *wire.View {
	v := Calm()
	v.Zone, v.Floor = wire.ZoneID{Realm: string(RunID), Depth: 3, Copy: 1}, "The Ossuary"
	v.Self.MaxHealth, v.Self.Wounds, v.Self.Level, v.Self.Goal = 31, 9, 4, "Choose a way down"
	v.Run = &wire.RunState{
		ID: RunID, Daily: Daily.Date, Rank: 1, Omens: []wire.Named{thinAir}, Floors: 6,
		Began: Now - 420*wire.Second, HunterAt: Now + 120*wire.Second,
	}
	v.Exits = []wire.Exit{
		{
			Way: wire.Down, Floor: "The Cistern", Found: true, At: wire.Point{X: 26, Y: 5},
			Danger: wire.Named{Name: "Swarms", About: "Many weak creatures."}, Prize: wire.Named{Name: "Fountain", About: "It mends your wounds."},
		},
		{
			Way: wire.Down, Side: "second", Floor: "The Foundry", Boss: "the Smith", Found: true, At: wire.Point{X: 15, Y: 14},
			Danger: wire.Named{Name: "Elites", About: "Two of them guard it."}, Prize: wire.Named{Name: "Relic", About: "A rare piece of gear."},
		},
	}
	return v
}

// Down is Ada slain in a run that goes on, or with over set in one that has ended.
func Down(over bool) *wire.View {
	v := Delving()
	v.Self.Health, v.Self.Marks, v.Self.Death = 0, wire.Dead, &wire.Death{Killer: "the ogre", Hits: Report().Delvers[0].Hits}
	v.Run.Over = over
	return v
}

// Report is of that run.
func Report() wire.RunReport {
	return wire.RunReport{
		RunSummary: wire.RunSummary{
			ID: RunID, Names: []string{"Ada"}, Callings: []string{"Poacher"}, Daily: Daily.Date, Rank: 1, Counts: true,
			Started: started, Outcome: wire.Died, Depth: 3, Time: 432 * wire.Second, Kills: 31, Killer: "the ogre",
		},
		Omens: []wire.Named{thinAir},
		Route: []wire.Leg{
			{Floor: "The Cellars", Time: 110 * wire.Second},
			{Floor: "The Warrens", Danger: "Swarms", Prize: "Relic", Time: 200 * wire.Second},
			{Floor: "The Ossuary", Boss: "the ogre", Prize: "Fountain", Time: 122 * wire.Second},
		},
		Delvers: []wire.Delver{{
			Name: "Ada", Calling: "Poacher", Level: 4, Health: 40, Wounds: 9, Potions: 1, Killer: "the ogre", Recorded: true,
			Boons: []wire.Named{{Name: "Ember Heel"}, {Name: "Thirst"}}, Gear: []string{"yew bow", "leather coat"},
			Feats: []wire.Named{{Name: "Halfway"}},
			Hits: []wire.Hit{
				{Source: "a rat", Ability: "Bite", Amount: 3, Class: wire.ByBlow},
				{Source: "the ogre", Ability: "Slam", Amount: 16, Class: wire.ByTelegraph},
				{Source: "the ogre", Ability: "Slam", Amount: 15, Class: wire.ByTelegraph},
			},
		}},
		Standing: []wire.Standing{{Board: wire.DayBoard, Place: 4, Of: 17}},
		Share:    []string{"Undercroft daily 2026-12-31", "Ada the Poacher fell on floor 3 after 7:12", "[x]  place 4 of 17", "https://example.com/runs/k3x9m2ab"},
	}
}
