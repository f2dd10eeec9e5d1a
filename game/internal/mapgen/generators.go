// Package mapgen makes the maps of floors, with their regions, exits and what is placed
// on them. A generator digs, and overlays cover what it dug; each of either is a row of a
// table. The same plan and dice give the same map on every machine.
package mapgen

import (
	"maps"
	"slices"
)

var generators = map[Name]generator{
	"rooms":     roomsAndCorridors{},
	"caves":     caves{},
	"halls":     halls{},
	"catacombs": catacombs{},
	Drawn:       drawnFloor{},
}

// generator is one way to make a map. Its errors read "what is wrong: how to mend it".
type generator interface {
	// check refuses a plan whose numbers it cannot work with.
	check(*Plan) error
	// attempt digs a map with its regions, exits and drawn rooms, or reports false if the
	// dice fell badly. A draft that cannot be played (see flaw) is thrown away too.
	attempt(*builder) bool
	// tooTight explains a plan for which too many attempts fail.
	tooTight(*Plan) error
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
