package mapgen

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Caves start as noise, in which a round chamber is cleared for each room. A cellular
// automaton wears that smooth, the smallest hollows are filled, and tunnels join the rest.

const (
	caveOpenness  = 46 // percent of the noise
	caveWearings  = 4
	smallestCave  = 12 // tiles
	caveTunnel    = 2  // tiles wide
	caveLoopsRock = 6  // the thickest that a loop is dug through
)

// caves is the generator "caves".
type caves struct{}

func (caves) check(p *Plan) error    { return checkCorners(p) }
func (caves) tooTight(p *Plan) error { return cornersTooTight(p) }

func (caves) attempt(b *builder) bool {
	if !b.begin() {
		return false
	}
	hollow := newGrid[bool](b.Draft)
	for p := range b.inside().Tiles {
		hollow.set(p, b.free(p) && b.dice.Percent(caveOpenness))
	}
	chambers := b.dropChambers()
	for range caveWearings {
		for _, chamber := range chambers {
			for p := range chamber.Tiles {
				hollow.set(p, hollow.at(p) || inEllipse(chamber, p))
			}
		}
		hollow = b.wear(hollow)
	}
	for _, cave := range areas(b.Draft, hollow.at) {
		if len(cave) >= smallestCave {
			b.dig(slices.Values(cave))
		}
	}
	for _, chamber := range chambers {
		b.addRoom(chamber.Grown(1))
	}
	b.tunnel(caveTunnel)
	b.digLoops(caveLoopsRock, caveTunnel)
	return b.end(caveTunnel)
}

// dropChambers finds places for the plan's rooms, apart from each other and from all that is claimed.
func (b *builder) dropChambers() (chambers []terrain.Rect) {
	for drops := b.plan.Rooms * dropsPerRoom; drops > 0 && len(chambers) < b.plan.Rooms; drops-- {
		chamber := b.drop(b.anySize(b.plan.MinSide, b.plan.MaxSide), b.inside())
		if !slices.ContainsFunc(chambers, chamber.Grown(padding).Overlaps) && b.unspoken(chamber) {
			chambers = append(chambers, chamber)
		}
	}
	return chambers
}

// inEllipse reports whether a tile is in the ellipse that fills a rectangle.
func inEllipse(r terrain.Rect, p wire.Point) bool {
	size, off := sizeOf(r), p.Add(p).Sub(r.Min).Sub(r.Max)
	x, y, whole := int64(off.X*size.Y), int64(off.Y*size.X), int64(size.X*size.Y)
	return x*x+y*y <= whole*whole
}

// wear makes each free tile like most of the nine round it.
func (b *builder) wear(hollow grid[bool]) grid[bool] {
	worn := newGrid[bool](b.Draft)
	for p := range b.inside().Tiles {
		count := 0
		for q := range terrain.Around(p, 1).Tiles {
			if hollow.at(q) {
				count++
			}
		}
		worn.set(p, count >= 5 && b.free(p))
	}
	return worn
}
