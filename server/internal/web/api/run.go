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
	ID        string         `json:"id" about:"of the run"`
	Seed      string         `json:"seed,omitzero" about:"as it can be typed"`
	Daily     string         `json:"daily,omitzero" about:"its date"`
	Rank      int            `json:"rank" about:"of difficulty"`
	Omens     []public.Named `json:"omens" about:"in force"`
	Floors    int            `json:"floors" about:"to a win"`
	Began     millis         `json:"began" about:"on this floor's clock, so it may be negative"`
	HunterAt  millis         `json:"hunter_at,omitzero" about:"when the hunter comes"`
	Stopped   bool           `json:"stopped" about:"the floor and its clock hold still"`
	Countdown int            `json:"countdown,omitzero" about:"the seconds until it goes on"`
	Won       bool           `json:"won" about:"it is won"`
	Over      bool           `json:"over" about:"it has ended"`

	Accompanied bool `json:"accompanied,omitzero" about:"a companion has been hired, which keeps it off the boards"`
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
	Run string `json:"run" about:"its id"`
}

type delves struct {
	header
	About    string          `json:"about" about:"what a run is"`
	Callings []public.Named  `json:"callings" about:"to choose from"`
	Kits     []unlock        `json:"kits" about:"to choose from"`
	Titles   []unlock        `json:"titles" about:"to choose from"`
	Ranks    []public.Named  `json:"ranks" about:"the omen that each adds"`
	Rank     int             `json:"rank" about:"the highest open to you"`
	Feats    []feat          `json:"feats" about:"all of them"`
	Daily    daily           `json:"daily" about:"today's run"`
	Joinable *public.Summary `json:"joinable,omitzero" about:"the run that your party has begun"`
}

type unlock struct {
	public.Named
	Feat string `json:"feat,omitzero" about:"that opens it"`
	Open bool   `json:"open" about:"you may choose it"`
}

type feat struct {
	public.Named
	Earned bool `json:"earned" about:"you have earned it"`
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
	Date    string          `json:"date" about:"in UTC"`
	Calling public.Named    `json:"calling" about:"that everyone has"`
	Omen    public.Named    `json:"omen,omitzero" about:"in force"`
	Leader  *public.Summary `json:"leader,omitzero" about:"the best so far"`
	Tried   string          `json:"tried,omitzero" about:"the id of your try"`
	Streak  int             `json:"streak" about:"the days in a row with a try"`
}

func dailyOf(d wire.Daily) daily {
	return daily{d.Date, public.NamedOf(d.Calling), public.NamedOf(d.Omen), optional(d.Leader, public.SummaryOf), string(d.Tried), d.Streak}
}

// runReport holds its run under a key, since both have an id.
type runReport struct {
	header
	Run public.Run `json:"run" about:"the report"`
}

type runList struct {
	header
	public.Runs
}

type board struct {
	header
	public.Board
}
