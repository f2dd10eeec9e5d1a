package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

func startRunRequest(f *fields) wire.Request {
	start := wire.StartRun{
		Character: ifGiven(f, "name", f.name), Daily: f.flag("daily"), Join: f.flag("join"), Party: f.flag("party"),
		Seed: ifGiven(f, "seed", f.name), Rank: ifGiven(f, "rank", f.number),
		Calling: ifGiven(f, "calling", f.name), Kit: ifGiven(f, "kit", f.name), Title: ifGiven(f, "title", f.name),
	}
	f.require(start.Rank > 0 || !f.given("rank"), "rank", "a whole number from 1")
	return start
}

func boardRequest(f *fields) wire.Request {
	ask := wire.AskBoard{
		Kind:  ifGiven(f, "ranking", func(key string) wire.BoardKind { return word(f, key, public.Rankings) }),
		Date:  ifGiven(f, "date", f.text),
		Party: f.flag("party"),
	}
	f.require(!f.given("date") || public.IsDay(ask.Date), "date", `"yesterday", or a day as in "2026-12-31"`)
	return ask
}

// runState is a view's "run".
type runState struct {
	ID        string         `json:"id"`
	Seed      string         `json:"seed,omitzero"`
	Daily     string         `json:"daily,omitzero"`
	Rank      int            `json:"rank"`
	Omens     []public.Named `json:"omens"`
	Floors    int            `json:"floors"`
	Began     millis         `json:"began"`
	HunterAt  millis         `json:"hunter_at,omitzero"`
	Stopped   bool           `json:"stopped"`
	Countdown int            `json:"countdown,omitzero"`
	Won       bool           `json:"won"`
	Over      bool           `json:"over"`

	Accompanied bool `json:"accompanied,omitzero"`
}

func runStateOf(r wire.RunState) runState {
	return runState{
		ID: string(r.ID), Seed: r.Seed, Daily: r.Daily, Rank: r.Rank, Omens: each(r.Omens, public.NamedOf), Floors: r.Floors,
		Began: ms(r.Began), HunterAt: ms(r.HunterAt), Stopped: r.Stopped, Countdown: r.Countdown, Won: r.Won, Over: r.Over,
		Accompanied: r.Accompanied,
	}
}

type runEnded struct {
	header
	Run string `json:"run"`
}

type delves struct {
	header
	About    string          `json:"about"`
	Callings []public.Named  `json:"callings"`
	Kits     []unlock        `json:"kits"`
	Titles   []unlock        `json:"titles"`
	Ranks    []public.Named  `json:"ranks"`
	Rank     int             `json:"rank"`
	Feats    []feat          `json:"feats"`
	Daily    daily           `json:"daily"`
	Joinable *public.Summary `json:"joinable,omitzero"`
}

type unlock struct {
	public.Named
	Feat string `json:"feat,omitzero"`
	Open bool   `json:"open"`
}

type feat struct {
	public.Named
	Earned bool `json:"earned"`
}

func delvesOf(h header, d wire.Delves) delves {
	unlockOf := func(u wire.Unlock) unlock { return unlock{public.NamedOf(u.Named), u.Feat, u.Open} }
	return delves{
		header: h, About: d.About, Callings: each(d.Callings, public.NamedOf), Kits: each(d.Kits, unlockOf), Titles: each(d.Titles, unlockOf),
		Ranks: each(d.Ranks, public.NamedOf), Rank: d.Rank,
		Feats: each(d.Feats, func(f wire.Feat) feat { return feat{public.NamedOf(f.Named), f.Earned} }),
		Daily: dailyOf(d.Daily), Joinable: optional(d.Joinable, public.SummaryOf),
	}
}

type daily struct {
	Date    string          `json:"date"`
	Calling public.Named    `json:"calling"`
	Omen    public.Named    `json:"omen,omitzero"`
	Leader  *public.Summary `json:"leader,omitzero"`
	Tried   string          `json:"tried,omitzero"`
	Streak  int             `json:"streak"`
}

func dailyOf(d wire.Daily) daily {
	return daily{d.Date, public.NamedOf(d.Calling), public.NamedOf(d.Omen), optional(d.Leader, public.SummaryOf), string(d.Tried), d.Streak}
}

// runReport holds its run under a key, since both have an id.
type runReport struct {
	header
	Run public.Run `json:"run"`
}

type runList struct {
	header
	public.Runs
}

type board struct {
	header
	public.Board
}
