package trigger

import (
	"slices"

	"example.com/undercroft/game/internal/rules/stats"
)

// Condition is a formula over facts of the zone. It holds unless it comes to zero.
type Condition struct {
	Formula *stats.Formula
	Facts   []Fact // in the order of the formula's names
}

// Fact is one number that a condition asks the zone for.
type Fact struct {
	Kind FactKind
	Name string // of the flag, sign, keyword or vital; empty for a count means the whole place
	Stat int    // an index into stats.Values
	// Other says that it is asked of the occasion's other party, and not of the owner.
	Other bool
}

// FactKind says what a Fact asks.
type FactKind uint8

// The kinds of fact.
const (
	FlagValue     FactKind = iota + 1
	Standing               // how many living bodies stand on a sign
	PlayersOn              // how many of those are players
	Alive                  // how many creatures that came from a sign are alive
	HasKeyword             // 1 if a party bears it
	StatValue              // of a party
	HealthPercent          // of a party
	IsPlayer               // 1 if a party is one
	VitalValue             // of a party
	InHiding               // 1 if a party stands in terrain that hides
	Distance               // between the parties, in tiles
	PhaseNumber            // of a party's fight
	FightTime              // how many seconds that has lasted
	FoeCount               // how many a party is fighting
	SummonCount            // how many creatures serve a party
	FightFlag              // a flag of the owner's fight
	Marked                 // how many tiles a mark holds
)

// Holds tests the condition. A nil one always holds.
func (c *Condition) Holds(ask func(Fact) int) bool {
	if c == nil {
		return true
	}
	values := make(stats.Values, len(c.Facts))
	for i, fact := range c.Facts {
		values[i] = ask(fact)
	}
	return c.Formula.Eval(values, nil) != 0
}

// Reads reports whether the condition asks for a flag. A nil one asks for none.
func (c *Condition) Reads(flag string) bool {
	return c != nil && slices.Contains(c.Facts, Fact{Kind: FlagValue, Name: flag})
}
