package hud

import (
	"math/bits"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// Conditions is a set of the things that show on an actor.
type Conditions uint8

// The conditions, most pressing first.
const (
	evading Conditions = 1 << iota
	stunned
	rooted
	enraged
	shielded
	slowed
	mounted
	afflicted
)

// Condition is how one of them shows: in a tile's second column, and in words.
// No sign is a letter, because a player's initial goes in the same place.
type Condition struct {
	sign byte
	word string
}

// conditionTable is in the order of the constants.
var conditionTable = [...]Condition{
	{'-', "evading"}, {'?', "stunned"}, {'_', "rooted"}, {'&', "enraged"},
	{')', "shielded"}, {',', "slowed"}, {'^', "mounted"}, {'~', "afflicted"},
}

// ConditionsOf is what shows on an actor.
func ConditionsOf(a *wire.Actor) (set Conditions) {
	if a.Marks&^wire.InCombat == 0 && a.Shield == 0 { // nearly everyone
		return 0
	}
	for i, has := range [len(conditionTable)]bool{
		a.Marks.Has(wire.Safe) && a.Kind == wire.Creature, a.Marks.Has(wire.Stunned),
		a.Marks.Has(wire.Rooted), a.Marks.Has(wire.Enraged),
		a.Shield > 0, a.Marks.Has(wire.Slowed), a.Marks.Has(wire.Mounted), a.Marks.Has(wire.Afflicted),
	} {
		if has {
			set |= 1 << i
		}
	}
	return set
}

// first is the most pressing of a set that is not empty.
func (set Conditions) first() Condition { return conditionTable[bits.TrailingZeros8(uint8(set))] }

// Words yields the name of each, most pressing first.
func (set Conditions) Words(yield func(string) bool) {
	for set != 0 && yield(set.first().word) {
		set &= set - 1
	}
}

// DangerInk is the colour of a verdict on a creature.
func DangerInk(danger wire.Danger) *kit.Ink {
	switch danger {
	case wire.Deadly:
		return kit.InkCreature
	case wire.Dangerous:
		return kit.InkBad
	case wire.Even:
		return kit.InkCaution
	default:
		return kit.InkGood
	}
}
