package terrain

import (
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Region is a part of a map, of any shape, in which things are placed. It has at
// least one tile, and shares none with another. A nil region has no tiles.
type Region struct {
	Bounds Rect
	Centre wire.Point // its safe tile that is nearest the middle of Bounds
	Size   int        // in tiles

	m *Map
}

// Has reports whether p is in the region.
func (r *Region) Has(p wire.Point) bool { return r != nil && r.m.RegionAt(p) == r }

// Tiles yields the region's tiles, row by row.
func (r *Region) Tiles(yield func(wire.Point) bool) {
	for p := range r.Bounds.Tiles {
		if r.Has(p) && !yield(p) {
			return
		}
	}
}

// Pick is one of the region's tiles, each as likely as another.
func (r *Region) Pick(d *dice.Dice) wire.Point {
	for {
		p := wire.Point{X: d.Between(r.Bounds.Min.X, r.Bounds.Max.X), Y: d.Between(r.Bounds.Min.Y, r.Bounds.Max.Y)}
		if r.Has(p) {
			return p
		}
	}
}

func (r *Region) findCentre() {
	middle, found := r.Bounds.Centre(), false
	r.Centre = middle
	if r.Has(middle) && r.m.At(middle).Safe() {
		return
	}
	for p := range r.Tiles {
		if r.m.At(p).Safe() && (!found || p.Steps(middle) < r.Centre.Steps(middle)) {
			r.Centre, found = p, true
		}
	}
}
