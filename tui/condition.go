package tui

import (
	"math/bits"

	"example.com/undercroft/game/wire"
)

// conditions is a set of the things that show on an actor.
type conditions uint8

// The conditions, most pressing first.
const (
	evading conditions = 1 << iota
	stunned
	rooted
	enraged
	shielded
	slowed
	mounted
	afflicted
)

// condition is how one of them shows: in a tile's second column, and in words.
// No sign is a letter, because a player's initial goes in the same place.
type condition struct {
	sign byte
	word string
}

// conditionTable is in the order of the constants.
var conditionTable = [...]condition{
	{'-', "evading"}, {'?', "stunned"}, {'_', "rooted"}, {'&', "enraged"},
	{')', "shielded"}, {',', "slowed"}, {'^', "mounted"}, {'~', "afflicted"},
}

func conditionsOf(a *wire.Actor) (set conditions) {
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
func (set conditions) first() condition { return conditionTable[bits.TrailingZeros8(uint8(set))] }

// words yields the name of each, most pressing first.
func (set conditions) words(yield func(string) bool) {
	for set != 0 && yield(set.first().word) {
		set &= set - 1
	}
}

func dangerInk(danger wire.Danger) *ink {
	switch danger {
	case wire.Deadly:
		return inkCreature
	case wire.Dangerous:
		return inkBad
	case wire.Even:
		return inkCaution
	default:
		return inkGood
	}
}
