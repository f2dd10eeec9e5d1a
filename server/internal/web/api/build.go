package api

import "example.com/undercroft/game/wire"

type build struct {
	Calling *calling `json:"calling,omitzero" about:"the present one"`
	Boons   []boon   `json:"boons" about:"those held"`
	Offer   []boon   `json:"offer" about:"what choose_boon can choose from"`
	Waiting int      `json:"waiting" about:"choices earned and not made"`
	NextAt  int      `json:"next_at,omitzero" about:"the level that earns another"`
	Price   int      `json:"price" about:"of giving one up"`
}

func buildOf(b wire.Build) build {
	shown := build{Boons: each(b.Boons, boonOf), Offer: each(b.Offer, boonOf), Waiting: b.Waiting, NextAt: b.NextAt, Price: b.Price}
	if b.Calling.ID != "" {
		shown.Calling = new(callingOf(b.Calling))
	}
	return shown
}

type calling struct {
	ID        string     `json:"id" about:"in the pack"`
	Name      string     `json:"name" about:"as shown"`
	About     string     `json:"about" about:"what it is like"`
	Level     int        `json:"level" about:"from which it is open"`
	Locked    bool       `json:"locked,omitzero" about:"your level is too low"`
	Vitals    []string   `json:"vitals" about:"the names of its own"`
	Abilities []ability  `json:"abilities,omitempty" about:"at a shrine, what it has"`
	Sequences []sequence `json:"sequences,omitempty" about:"at a shrine, what its notes can lead to"`
}

func callingOf(c wire.Calling) calling {
	return calling{c.ID, c.Name, c.About, c.Level, c.Locked, texts(c.Vitals), each(c.Abilities, abilityOf), each(c.Sequences, sequenceOf)}
}

type boon struct {
	ID    string   `json:"id" about:"in the pack"`
	Name  string   `json:"name" about:"as shown"`
	About string   `json:"about" about:"what it does, with your own numbers"`
	Tags  []string `json:"tags" about:"as the pack has them"`
}

func boonOf(b wire.Boon) boon { return boon{b.ID, b.Name, b.About, texts(b.Tags)} }

type statSource struct {
	Stat   string `json:"stat" about:"its name"`
	From   string `json:"from" about:"what gives it"`
	Amount int    `json:"amount" about:"how much"`
}

func statSourceOf(s wire.StatSource) statSource { return statSource{s.Stat, s.From, s.Amount} }
