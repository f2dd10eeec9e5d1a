package game

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// Depths is the number of floors on the main way.
func (p *Pack) Depths() int { return p.defs.Depths() }

// Branches lists the names of the pack's branches, in alphabetical order.
func (p *Pack) Branches() (names []string) {
	for _, floor := range p.defs.Floors.List {
		if floor.Branch != "" {
			names = append(names, floor.Branch)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Private reports whether each player or party has a copy of their own of the
// main way's floor at a depth.
func (p *Pack) Private(depth int) bool { return p.PrivateFloor(wire.FloorAddress{Depth: depth}) }

// PrivateFloor is [Pack.Private] for any floor.
func (p *Pack) PrivateFloor(address wire.FloorAddress) bool {
	floor := p.defs.FloorAt(address)
	return floor != nil && floor.Private()
}

// HasFloor reports whether the pack has a floor with an address.
func (p *Pack) HasFloor(address wire.FloorAddress) bool { return p.defs.FloorAt(address) != nil }

// FindFloor returns the address of the floor that has an id, or whose address is spelled
// so, as in "4" or "crypt-4". Its error lists the ids that there are.
func (p *Pack) FindFloor(name string) (wire.FloorAddress, error) {
	if floor := p.defs.Floors.Get(name); floor != nil {
		return floor.Address(), nil
	}
	var ids []string
	for _, floor := range p.defs.Floors.List {
		if floor.Address().String() == name {
			return floor.Address(), nil
		}
		ids = append(ids, floor.ID)
	}
	return wire.FloorAddress{}, fmt.Errorf("the pack has no floor %q; it has %s", name, strings.Join(ids, ", "))
}
