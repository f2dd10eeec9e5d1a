package loot

import (
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Patience is how long a party has to answer. Silence is a pass.
const Patience = 30 * wire.Second

// Contest is a party's claim on one item. Who is in it is fixed at the kill.
//
// Each entrant answers once. Any need beats any greed; those with the best
// answer roll 1 to 100, and a tie is rolled again. With a Master there is no
// rolling: the master awards the item.
type Contest struct {
	Entrants []Entrant
	Master   wire.CharacterID `json:",omitzero"`
	Until    wire.Tick
}

// Entrant is one character in a Contest.
type Entrant struct {
	ID    wire.CharacterID
	Name  string
	Claim Claim
}

// Claim is an entrant's answer. A greater one wins.
type Claim uint8

// The claims.
const (
	Undecided Claim = iota
	Pass
	Greed
	Need
)

// Awaits reports whether the contest waits for a character's word.
func (c *Contest) Awaits(id wire.CharacterID) bool {
	return (c.Master == 0 || c.Master == id) &&
		slices.ContainsFunc(c.Entrants, func(e Entrant) bool { return e.ID == id && e.Claim == Undecided })
}

// Answer takes an entrant's one answer. A master may only pass.
func (c *Contest) Answer(id wire.CharacterID, claim Claim) bool {
	if !c.Awaits(id) || c.Master != 0 && claim != Pass {
		return false
	}
	c.Entrants[slices.IndexFunc(c.Entrants, func(e Entrant) bool { return e.ID == id })].Claim = claim
	return true
}

// Award takes the master's choice of an entrant, by name.
func (c *Contest) Award(master wire.CharacterID, name string) bool {
	i := slices.IndexFunc(c.Entrants, func(e Entrant) bool { return e.Name == name })
	if i < 0 || c.Master != master || !c.Answer(master, Pass) {
		return false
	}
	c.Entrants[i].Claim = Need
	return true
}

// Over reports whether everyone who has a say has spoken.
func (c *Contest) Over() bool {
	return !slices.ContainsFunc(c.Entrants, func(e Entrant) bool { return c.Awaits(e.ID) })
}

// CutShort answers greed for whoever still has a say, since they were not given
// their time. So a contest that was not yet over has a winner.
func (c *Contest) CutShort() {
	for i, e := range c.Entrants {
		if c.Awaits(e.ID) {
			c.Entrants[i].Claim = Greed
		}
	}
}

// Decide names the winner and their roll, unless everyone has passed.
func (c *Contest) Decide(d *dice.Dice) (winner Entrant, roll int, ok bool) {
	best := slices.MaxFunc(c.Entrants, func(a, b Entrant) int { return int(a.Claim) - int(b.Claim) }).Claim
	if best <= Pass {
		return Entrant{}, 0, false
	}
	rivals := slices.DeleteFunc(slices.Clone(c.Entrants), func(e Entrant) bool { return e.Claim != best })
	for roll == 0 || len(rivals) > 1 {
		var top []Entrant
		roll = 0
		for _, rival := range rivals {
			switch throw := d.Between(1, 100); {
			case throw > roll:
				top, roll = []Entrant{rival}, throw
			case throw == roll:
				top = append(top, rival)
			}
		}
		rivals = top
	}
	return rivals[0], roll, true
}
