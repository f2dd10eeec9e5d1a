package record

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/wire"
)

// A record holds what was earned on the main way by depth, and what was earned in
// a branch with that floor's label. Only this file knows the difference.

// FloorProgress is what a character has earned on one floor. It is never changed once made.
type FloorProgress struct {
	Found   bool  `json:"found,omitzero"` // the side stairs to it have been seen; only in a branch
	Reached bool  `json:"reached,omitzero"`
	Shrine  bool  `json:"shrine,omitzero"`
	Chart   Chart `json:"chart,omitzero"`
}

// ProgressOn is what the character has earned on a floor.
func (c *Character) ProgressOn(floor wire.FloorAddress) FloorProgress {
	if floor.Branch == "" {
		chart, charted := c.Charts[floor.Depth]
		return FloorProgress{Reached: charted || floor.Depth == c.Deepest, Shrine: slices.Contains(c.Shrines, floor.Depth), Chart: chart}
	}
	if i := indexOf(c.Floors, floor); i >= 0 && c.Floors[i].Earned != nil {
		return *c.Floors[i].Earned
	}
	return FloorProgress{}
}

// Earn adds to what a character has earned on a floor, and labels that floor. A
// chart replaces the one that they had.
func Earn(c *Character, floor *content.Floor, more FloorProgress) {
	i := label(c, floor)
	if floor.Branch != "" {
		earned := c.ProgressOn(floor.Address())
		earned.Reached, earned.Shrine = earned.Reached || more.Reached, earned.Shrine || more.Shrine
		earned.Found = earned.Found || more.Found
		if more.Chart.Map != 0 {
			earned.Chart = more.Chart
		}
		c.Floors[i].Earned = &earned
		return
	}
	if more.Reached {
		c.Deepest = max(c.Deepest, floor.Depth)
	}
	if at, found := slices.BinarySearch(c.Shrines, floor.Depth); more.Shrine && !found {
		c.Shrines = slices.Insert(c.Shrines, at, floor.Depth)
	}
	if more.Chart.Map != 0 {
		if c.Charts == nil {
			c.Charts = map[int]Chart{}
		}
		c.Charts[floor.Depth] = more.Chart
	}
}

// HasReached reports whether a character has been to a floor or, on the main way,
// to a deeper one.
func HasReached(c *Character, floor wire.FloorAddress) bool {
	if floor.Branch == "" {
		return floor.Depth <= c.Deepest
	}
	return c.ProgressOn(floor).Reached
}

// FoundShrines lists the floors whose shrine a character has found, by depth.
func FoundShrines(c *Character) (floors []wire.FloorAddress) {
	for _, depth := range c.Shrines {
		floors = append(floors, wire.FloorAddress{Depth: depth})
	}
	for _, f := range c.Floors {
		if f.Earned != nil && f.Earned.Shrine {
			floors = append(floors, f.address())
		}
	}
	slices.SortFunc(floors, wire.FloorAddress.Compare)
	return floors
}

// SafeFloors lists the floors that have given a character safety lately.
func SafeFloors(c *Character) (floors []wire.FloorAddress) {
	for _, depth := range c.SafeOn {
		floors = append(floors, wire.FloorAddress{Depth: depth})
	}
	return append(floors, c.SafeOnBranches...)
}

// SetSafeFloors is the reverse of SafeFloors.
func SetSafeFloors(c *Character, floors []wire.FloorAddress) {
	c.SafeOn, c.SafeOnBranches = nil, nil
	for _, floor := range floors {
		if floor.Branch == "" {
			c.SafeOn = append(c.SafeOn, floor.Depth)
		} else {
			c.SafeOnBranches = append(c.SafeOnBranches, floor)
		}
	}
}
