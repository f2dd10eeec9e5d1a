// Package publictest has a session that knows a few runs, for the tests of the doors.
package publictest

import (
	"context"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui"
)

// Today is the day on which the link's server stands.
const Today = "2026-12-31"

var omen = wire.Named{ID: "thin_air", Name: "Thin Air", About: "Potions heal a third less."}

// Death is a daily run that ended on its fourth floor.
func Death() wire.RunReport {
	return wire.RunReport{
		RunSummary: wire.RunSummary{
			ID: "k3x9p2ma", Names: []string{"Ada"}, Callings: []string{"Warden"}, Daily: Today, Rank: 1, Counts: true,
			Started: time.Date(2026, 12, 31, 6, 10, 0, 0, time.UTC), Outcome: wire.Died, Depth: 4, Time: 760 * wire.Second, Kills: 61, Killer: "a goblin archer",
		},
		Omens: []wire.Named{omen},
		Route: []wire.Leg{
			{Floor: "The Cellars", Time: 130 * wire.Second, Kills: 14, Damage: 22},
			{Floor: "The Cistern", Danger: "Swarming", Prize: "A fountain", Time: 185 * wire.Second, Kills: 21, Damage: 64, Restarts: 1},
			{Floor: "The Foundry", Danger: "Dark", Prize: "A rare item", Boss: "the Forgemaster", Time: 340 * wire.Second, Kills: 17, Damage: 171, Hunted: true},
			{Floor: "The Ossuary", Danger: "Elites", Prize: "A relic", Time: 105 * wire.Second, Kills: 9, Damage: 98},
		},
		Delvers: []wire.Delver{{
			Name: "Ada", Title: "the Unbowed", Calling: "Warden", Kit: "Tower shield", Level: 7, Health: 120, Wounds: 58, Potions: 2,
			Boons: []wire.Named{
				{Name: "Cinder Shove", About: "Whatever you shove leaves a trail of fire behind it, which burns for three seconds."},
				{Name: "Second Wind", About: "A timed block heals 6."},
			},
			Gear: []string{"keen iron mace", "chain shirt of the ox", "lantern"}, Killer: "a goblin archer",
			Hits: []wire.Hit{
				{Source: "a skeleton", Ability: "Cleave", Amount: 24, Class: wire.ByTelegraph},
				{Source: "fire", Ability: "Fire", Amount: 5, Class: wire.ByTerrain},
				{Source: "a goblin archer", Ability: "Arrow", Amount: 13, Class: wire.ByProjectile},
			},
			Feats: []wire.Named{{Name: "Giant-killer", About: "Bring down a boss."}}, Recorded: true,
		}},
		Standing: []wire.Standing{{Board: wire.DayBoard, Place: 3, Of: 31}},
		Share:    []string{"Undercroft daily 2026-12-31", "Floor 4 of 6 in 12:40, 3rd of 31", "https://play.example/runs/k3x9p2ma"},
	}
}

// Link answers as a session would on a server whose one run is Run.
type Link struct {
	tui.Link
	Run   wire.RunReport
	Tried bool  // the asker has had today's try
	Err   error // if not nil, the answer to everything
}

// Close does nothing.
func (Link) Close() {}

var errMissing = &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "There is no such thing.", Missing: true}

// Request implements tui.Link.
func (l Link) Request(_ context.Context, request wire.Request) (wire.Reply, error) {
	if l.Err != nil {
		return nil, l.Err
	}
	switch r := request.(type) {
	case wire.AskDelves:
		return l.delves(), nil
	case wire.AskBoard:
		return l.board(r), nil
	case wire.AskRun:
		if r.ID == l.Run.ID {
			return l.report(), nil
		}
	case wire.AskRuns:
		if strings.EqualFold(r.Name, l.Run.Names[0]) {
			return wire.RunList{Name: l.Run.Names[0], Runs: []wire.RunSummary{l.Run.RunSummary}}, nil
		}
	case wire.AskRecording:
		if r.Run == l.Run.ID && l.Tried {
			view := &wire.View{Chart: wire.NewChart(1, 1), Self: wire.Self{Sheet: &wire.Sheet{}}}
			return wire.Recording{Run: r.Run, Name: l.Run.Names[0], Length: wire.Second, End: wire.Second, Frames: []wire.Frame{{View: view}}}, nil
		}
	}
	return nil, errMissing
}

func (l Link) delves() wire.Delves {
	daily := wire.Daily{Date: Today}
	if l.Tried {
		daily.Tried, daily.Streak = l.Run.ID, 4
	}
	return wire.Delves{Daily: daily}
}

func (l Link) report() wire.RunReport {
	run := l.Run
	if !l.Tried {
		run.Hidden, run.Route, run.Delvers = true, nil, nil
	}
	return run
}

// board has the run on every board of those who went alone, but for past days'.
func (l Link) board(ask wire.AskBoard) wire.RunBoard {
	board := wire.RunBoard{Kind: ask.Kind, Party: ask.Party}
	if ask.Kind == "" || ask.Kind == wire.DayBoard {
		board.Date, board.Calling, board.Omen = ask.Date, l.Run.Callings[0], l.Run.Omens[0]
		if day, named := map[string]string{"": Today, "yesterday": "2026-12-30"}[ask.Date]; named {
			board.Date = day
		}
	}
	if !ask.Party && (board.Date == "" || board.Date == Today) {
		board.Entries = []wire.BoardEntry{{Place: 1, Run: l.Run.RunSummary, Streak: 4}}
	}
	return board
}

// Hostile is Death with a text in every place that a player or a pack writes.
func Hostile(text string) wire.RunReport {
	r, named := Death(), []wire.Named{{Name: text, About: text}}
	r.Names, r.Callings, r.Seed, r.Killer, r.Omens, r.Share = []string{text}, []string{text}, text, text, named, []string{text}
	r.Route[2].Floor, r.Route[2].Danger, r.Route[2].Prize, r.Route[2].Boss = text, text, text, text
	r.Delvers[0] = wire.Delver{
		Name: text, Title: text, Calling: text, Kit: text, Boons: named, Gear: []string{text}, Killer: text,
		Hits: []wire.Hit{{Source: text, Ability: text + "!"}}, Feats: named, Recorded: true,
	}
	return r
}
