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
	Kind    FactKind
	Name    string // of the flag, sign, keyword or vital; empty for a count means the whole place
	Outcome string // of a quest that is done; empty for any
	Stat    int    // an index into stats.Values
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

// The kinds of fact about the player concerned. Name is the quest, the boss or the item.
const (
	QuestOpen     FactKind = iota + 64 // 1 if it could be taken
	QuestActive                        // 1 if it is under way
	QuestComplete                      // 1 if it is, and its objectives are met
	QuestDone                          // 1 if it has been paid for; a daily one, today
	QuestTimes                         // how often that was
	Beaten                             // 1 if the boss has been
	Gold                               // in the purse
	Carrying                           // how many are in the bag
	Wearing                            // how many are worn
)

// OfCharacter reports whether the kind is one of those.
func (k FactKind) OfCharacter() bool { return k >= QuestOpen }

// OfRecord reports whether a character's record is all that it takes to answer it.
func (k FactKind) OfRecord() bool { return k >= QuestOpen && k <= Gold }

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
