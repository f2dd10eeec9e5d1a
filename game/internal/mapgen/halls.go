package mapgen

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Halls lie wall to wall. The floor is split in two again and again until no part is
// too large, and some parts are left as rock. Arches join the others, and pillars stand
// in them in ranks.
//
//	#################
//	#.......#.......#
//	#.0..0....0..0..#
//	#...............#
//	#.0..0....0..0..#
//	#.......#.......#
//	###...###########

const pillarSpacing = 3

// halls is the generator "halls".
type halls struct{}

func (halls) check(p *Plan) error    { return checkCorners(p) }
func (halls) tooTight(p *Plan) error { return cornersTooTight(p) }

func (halls) attempt(b *builder) bool {
	if !b.begin() {
		return false
	}
	var dug []terrain.Rect
	for hall := range shuffled(b.dice, b.split(b.inside())) {
		if len(dug) < b.plan.Rooms && b.digHall(hall) {
			dug = append(dug, hall)
		}
	}
	b.openArches(dug)
	for _, hall := range dug {
		b.raisePillars(hall)
	}
	b.tunnel(b.plan.Passage)
	for _, hall := range dug {
		b.addRoom(hall)
	}
	return b.end(b.plan.Passage)
}

// split divides a rectangle by walls into halls.
func (b *builder) split(r terrain.Rect) []terrain.Rect {
	least, size := b.plan.MinSide, sizeOf(r)
	longer := max(size.X, size.Y)
	if longer <= b.plan.MaxSide || longer <= 2*least {
		return []terrain.Rect{r}
	}
	first, second, side := r, r, b.dice.Between(least, longer-least-1)
	if size.X == longer {
		first.Max.X, second.Min.X = r.Min.X+side-1, r.Min.X+side+1
	} else {
		first.Max.Y, second.Min.Y = r.Min.Y+side-1, r.Min.Y+side+1
	}
	return append(b.split(first), b.split(second)...)
}

// digHall digs as much of a hall as is free and not a mere sliver, and reports whether any was.
func (b *builder) digHall(hall terrain.Rect) (dug bool) {
	for p := range hall.Grown(-1).Tiles {
		if near := terrain.Around(p, 1); b.unspoken(near) {
			b.dig(near.Tiles)
			dug = true
		}
	}
	return dug
}

// openArches joins halls that share a wall: all that it takes, and the plan's loops more.
func (b *builder) openArches(halls []terrain.Rect) {
	var neighbours []pair
	for to := range halls {
		for from := range to {
			if halls[from].Grown(1).Overlaps(halls[to].Grown(1)) {
				neighbours = append(neighbours, pair{from: from, to: to})
			}
		}
	}
	joined, loops := newForest(len(halls)), b.plan.Loops
	for next := range shuffled(b.dice, neighbours) {
		loop := joined.root(next.from) == joined.root(next.to)
		switch {
		case loop && loops == 0, !b.openArch(halls[next.from], halls[next.to]):
		case loop:
			loops--
		default:
			joined.join(next.from, next.to)
		}
	}
}

// openArch opens the middle of the wall between two halls, if enough of it has both beside it.
// An arch of one tile is a door.
func (b *builder) openArch(one, other terrain.Rect) bool {
	in := func(hall terrain.Rect) func(wire.Point) bool {
		return func(p wire.Point) bool { return hall.Has(p) && b.open(p) }
	}
	wall := where(one.Grown(1), func(p wire.Point) bool {
		return other.Grown(1).Has(p) && b.rock(p) && beside(p, in(one)) == 1 && beside(p, in(other)) == 1
	})
	width := b.plan.Passage
	if len(wall) < width {
		return false
	}
	arch := wall[(len(wall)-width)/2:][:width]
	b.dig(slices.Values(arch))
	if width == 1 {
		b.lay(arch[0], b.plan.Palette.Door)
	}
	return true
}

// raisePillars stands pillars in a hall, evenly and clear of its walls.
func (b *builder) raisePillars(hall terrain.Rect) {
	ranks := hall.Grown(-2)
	spare := ranks.Max.Sub(ranks.Min)
	first := ranks.Min.Add(wire.Point{X: spare.X % pillarSpacing / 2, Y: spare.Y % pillarSpacing / 2})
	for p := range ranks.Tiles {
		if off := p.Sub(first); off.X%pillarSpacing == 0 && off.Y%pillarSpacing == 0 && len(where(terrain.Around(p, 1), b.open)) == 9 {
			b.lay(p, b.plan.Palette.Pillar)
		}
	}
}
