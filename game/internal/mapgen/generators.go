// Package mapgen makes the maps of floors, with their regions and exits. Each
// generator is a row of one table. The same plan and dice give the same map on
// every machine.
package mapgen

import (
	"maps"
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
)

var generators = map[Name]generator{
	"rooms": roomsAndCorridors{},
	Drawn:   drawnFloor{},
}

// generator is one way to make a map. Its errors read "what is wrong: how to mend it".
type generator interface {
	// check refuses a plan whose numbers it cannot work with.
	check(Plan) error
	// attempt draws a map with its regions and exits, or returns nil if the dice
	// fell badly. A draft that cannot be played (see flaw) is thrown away too.
	attempt(Plan, *dice.Dice) *terrain.Draft
	// tooTight explains a plan for which too many attempts return nil.
	tooTight(Plan) error
}

// Name is what a floor calls its generator.
type Name string

// Words lists the names of all generators.
func (Name) Words() (words []string) {
	for _, name := range slices.Sorted(maps.Keys(generators)) {
		words = append(words, string(name))
	}
	return words
}
