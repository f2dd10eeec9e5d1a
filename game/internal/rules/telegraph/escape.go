package telegraph

import (
	"math/bits"
	"slices"

	"example.com/undercroft/game/wire"
)

// Reaction is the time that a hostile telegraph allows for noticing it and for
// lag, on top of the walk out.
const Reaction = 6 * wire.Second / 10

// Escape is the most steps that it takes to walk out of the shape from any tile
// in it, and false if there is a tile with no way out. The caster's body is in
// the way: at the origin if centred, and otherwise wherever it hinders most.
// With an arena above 0, the shape is tried from every place in a square room
// of that side, and otherwise on open floor.
func (sh *Shape) Escape(centred bool, arena int) (steps int, ok bool) {
	return sh.Footprint().Escape(centred, arena)
}

// Footprint is the tiles of a shape. Shapes that cover the same tiles have equal
// footprints, however they are written.
type Footprint struct {
	tiles  tileSet
	margin int // from the origin to just beyond the farthest tile
}

// Footprint faces east. One way is enough, since a room looks the same from all four.
func (sh *Shape) Footprint() Footprint {
	inSight := func(p wire.Point) bool { return circle(p.X-middle.X, p.Y-middle.Y, wire.SightRadius) }
	f := Footprint{margin: 1}
	for _, p := range sh.Tiles(middle, wire.East, inSight) {
		f.tiles[p.Y] |= 1 << p.X
		f.margin = max(f.margin, p.Range(middle)+1)
	}
	return f
}

// Span is the side of the least arena that is no harder to escape in than any larger.
func (f Footprint) Span() int { return 2*f.margin + 1 }

// Escape is [Shape.Escape].
func (f Footprint) Escape(centred bool, arena int) (steps int, ok bool) {
	type trial struct {
		ground
		steps int // with a centred caster, or with none
	}
	var trials []trial
	for _, down := range spans(arena, f.margin) {
		if middle.Y-down.first > down.last-middle.Y { // the mirror image of another, as every shape is its own
			continue
		}
		for _, across := range spans(arena, f.margin) {
			g := f.between(across, down)
			if centred {
				g.remove(middle)
			}
			most, ok := g.walkOut()
			if !ok {
				return 0, false
			}
			trials = append(trials, trial{g, most})
		}
	}
	slices.SortFunc(trials, func(a, b trial) int { return b.steps - a.steps })
	if centred {
		return trials[0].steps, true
	}
	for _, t := range trials {
		for body := range t.chokePoints(steps - t.steps).all {
			g := t.ground
			g.remove(body)
			most, ok := g.walkOut()
			if !ok {
				return 0, false
			}
			steps = max(steps, most)
		}
	}
	return steps, true
}

// window is the side of a square that holds any shape and a tile all round it.
const window = 2*wire.SightRadius + 3

var middle = wire.Point{X: window / 2, Y: window / 2}

// span is the part of a window's rows or columns that lies between the walls.
type span struct{ first, last int }

// spans lists the different ways in which an arena's walls can cut a window.
// Those further than margin from the origin make no difference.
func spans(arena, margin int) []span {
	if arena == 0 {
		return []span{{window/2 - margin, window/2 + margin}}
	}
	var all []span
	for at := range arena {
		s := span{window/2 - min(at, margin), window/2 + min(arena-1-at, margin)}
		if at == 0 || s != all[len(all)-1] {
			all = append(all, s)
		}
	}
	return all
}

// tileSet has a bit for each tile of a window.
type tileSet [window]uint32

func (s tileSet) all(yield func(wire.Point) bool) {
	for y, row := range s {
		for ; row != 0; row &= row - 1 {
			if !yield(wire.Point{X: bits.TrailingZeros32(row), Y: y}) {
				return
			}
		}
	}
}

// neighbours is the tiles that are one step from some tile of the set.
func (s *tileSet) neighbours() (near tileSet) {
	near[0] = s[0]<<1 | s[0]>>1
	for y := 1; y < window; y++ {
		near[y] = s[y]<<1 | s[y]>>1 | s[y-1]
		near[y-1] |= s[y]
	}
	return near
}

// ground is the floor between some walls, parted by a shape.
type ground struct{ inside, safe tileSet }

func (f Footprint) between(across, down span) (g ground) {
	floor := uint32(1)<<(across.last+1) - uint32(1)<<across.first
	for y := down.first; y <= down.last; y++ {
		g.inside[y], g.safe[y] = floor&f.tiles[y], floor&^f.tiles[y]
	}
	return g
}

func (g *ground) remove(p wire.Point) {
	g.inside[p.Y] &^= 1 << p.X
	g.safe[p.Y] &^= 1 << p.X
}

// chokePoints has every tile on which a body could lengthen the longest walk out
// by more than some steps. Going round a body inside the shape takes 2 more at
// most, and 3 more lead past one that takes a safe tile to the next, if there is one.
func (g *ground) chokePoints(moreThan int) (bodies tileSet) {
	besideSafe, besideInside := g.safe.neighbours(), g.inside.neighbours()
	for y := range bodies {
		bodies[y] = g.safe[y] &^ besideSafe[y]
		if moreThan < 3 {
			bodies[y] |= g.safe[y] & besideInside[y]
		}
		if moreThan < 2 {
			bodies[y] |= g.inside[y]
		}
	}
	return bodies
}

// walkOut searches inward from all the safe tiles at once.
func (g ground) walkOut() (steps int, ok bool) {
	for ; g.inside != (tileSet{}); steps++ {
		near, freed := g.safe.neighbours(), uint32(0)
		for y := range near {
			g.safe[y] = near[y] & g.inside[y]
			g.inside[y] &^= near[y]
			freed |= g.safe[y]
		}
		if freed == 0 {
			return 0, false
		}
	}
	return steps, true
}
