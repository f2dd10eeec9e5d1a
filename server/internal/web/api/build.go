package api

import "example.com/undercroft/game/wire"

type build struct {
	Calling *calling `json:"calling,omitzero"`
	Boons   []boon   `json:"boons"`
	Offer   []boon   `json:"offer"`
	Waiting int      `json:"waiting"`
	NextAt  int      `json:"next_at,omitzero"`
	Price   int      `json:"price"`
}

func buildOf(b wire.Build) build {
	shown := build{Boons: each(b.Boons, boonOf), Offer: each(b.Offer, boonOf), Waiting: b.Waiting, NextAt: b.NextAt, Price: b.Price}
	if b.Calling.ID != "" {
		shown.Calling = new(callingOf(b.Calling))
	}
	return shown
}

type calling struct {
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	About     string     `json:"about"`
	Level     int        `json:"level"`
	Locked    bool       `json:"locked,omitzero"`
	Vitals    []string   `json:"vitals"`
	Abilities []ability  `json:"abilities,omitempty"`
	Sequences []sequence `json:"sequences,omitempty"`
}

func callingOf(c wire.Calling) calling {
	return calling{c.ID, c.Name, c.About, c.Level, c.Locked, texts(c.Vitals), each(c.Abilities, abilityOf), each(c.Sequences, sequenceOf)}
}

type boon struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	About string   `json:"about"`
	Tags  []string `json:"tags"`
}

func boonOf(b wire.Boon) boon { return boon{b.ID, b.Name, b.About, texts(b.Tags)} }

type statSource struct {
	Stat   string `json:"stat"`
	From   string `json:"from"`
	Amount int    `json:"amount"`
}

func statSourceOf(s wire.StatSource) statSource { return statSource{s.Stat, s.From, s.Amount} }
