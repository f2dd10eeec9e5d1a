package mapgen

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Open areas that have come apart are joined by the shortest links that will do. All the
// areas grow at once through what may be crossed; wherever two meet there could be a link;
// and Kruskal's algorithm picks among those.

// growth is how an area came to a tile.
type growth struct {
	area   int // from 1
	steps  int
	came   wire.Dir
	origin wire.Point
}

// link is two tiles side by side, to which different areas have grown.
type link struct {
	a, b wire.Point
	cost int
}

// bendCost is how many tiles longer a straight link may be than a bent one.
const bendCost = 3

// links lists the tiles that must be opened to join all open areas, as far as that
// can be done through the tiles that may be crossed.
func (b *builder) links(crossable func(wire.Point) bool) (tiles []wire.Point) {
	apart := areas(b.Draft, b.open)
	if len(apart) < 2 {
		return nil
	}
	grown := newGrid[growth](b.Draft)
	queue := make([]wire.Point, 0, b.Width*b.Height)
	for i, area := range apart {
		queue = append(queue, area...)
		for _, p := range area {
			grown.set(p, growth{area: i + 1, origin: p})
		}
	}
	var links []link
	for i := 0; i < len(queue); i++ {
		p, from := queue[i], grown.at(queue[i])
		for _, dir := range wire.Dirs() {
			switch next := p.Step(dir); {
			case grown.at(next).area > from.area:
				links = append(links, link{p, next, linkCost(from, grown.at(next))})
			case grown.at(next).area != 0 && grown.at(next).area < from.area:
				links = append(links, link{next, p, linkCost(from, grown.at(next))})
			case grown.at(next).area == 0 && crossable(next):
				grown.set(next, growth{from.area, from.steps + 1, dir, from.origin})
				queue = append(queue, next)
			}
		}
	}
	slices.SortStableFunc(links, func(x, y link) int { return cmp.Compare(x.cost, y.cost) })
	joined := newForest(len(apart) + 1)
	for _, l := range links {
		if joined.root(grown.at(l.a).area) == joined.root(grown.at(l.b).area) {
			continue
		}
		joined.join(grown.at(l.a).area, grown.at(l.b).area)
		for _, p := range [...]wire.Point{l.a, l.b} {
			for ; grown.at(p).steps > 0; p = p.Sub(grown.at(p).came.Delta()) {
				tiles = append(tiles, p)
			}
		}
	}
	return tiles
}

func linkCost(a, b growth) int {
	if a.origin.X != b.origin.X && a.origin.Y != b.origin.Y {
		return a.steps + b.steps + bendCost
	}
	return a.steps + b.steps
}

// tunnel joins all open areas through the rock, and returns the line of its tunnels.
func (b *builder) tunnel(width int) []wire.Point {
	line := b.links(b.rock)
	b.digWide(line, width)
	return line
}

func (b *builder) digWide(line []wire.Point, width int) {
	for _, p := range line {
		wide := terrain.Rect{Min: p, Max: p.Add(wire.Point{X: width - 1, Y: width - 1})}
		if !b.unspoken(wide) {
			wide.Max = p
		}
		b.dig(wide.Tiles)
	}
}

// shortcut describes straight ways through an obstacle that save a walk round it.
type shortcut struct {
	through func(wire.Point) bool
	longest int // in tiles of the obstacle
	saves   int // steps, at least
}

// cutShort passes up to count shortcuts to cut, which may open them. No two are close together.
func (b *builder) cutShort(s shortcut, count int, cut func(span []wire.Point)) {
	const triesEach, apart = 12, 4
	near, tries := newGrid[bool](b.Draft), count*triesEach
	walked, search := newGrid[int](b.Draft), 0
	for span := range shuffled(b.dice, b.spans(s)) {
		if count == 0 || tries == 0 {
			return
		}
		tiles := slices.Collect(span.Tiles)
		if slices.ContainsFunc(tiles, near.at) {
			continue
		}
		tries--
		search++
		if b.within(span.from, span.to, len(tiles)+s.saves, walked, search) {
			continue
		}
		cut(tiles)
		count--
		for p := range span.Grown(apart).Tiles {
			near.set(p, true)
		}
	}
}

// span is a straight line of tiles between two open ones.
type span struct {
	terrain.Rect
	from, to wire.Point
}

// spans lists the lines that cross an obstacle, with the obstacle to both sides of their middle.
func (b *builder) spans(s shortcut) (spans []span) {
	for from := range b.inside().Tiles {
		if !b.open(from) || s.through(from) {
			continue
		}
		for _, dir := range [...]wire.Dir{wire.East, wire.South} {
			to := from.Step(dir)
			for to.Steps(from) <= s.longest && s.through(to) {
				to = to.Step(dir)
			}
			line, aside := terrain.Rect{Min: from.Step(dir), Max: to.Sub(dir.Delta())}, wire.Point{X: dir.Delta().Y, Y: dir.Delta().X}
			if to.Steps(from) > 1 && b.open(to) && !s.through(to) && s.through(line.Centre().Add(aside)) && s.through(line.Centre().Sub(aside)) {
				spans = append(spans, span{line, from, to})
			}
		}
	}
	return spans
}

// within reports whether one tile is at most some quick steps from another. It marks the
// tiles that it walks with the number of the search, so that one grid serves for many.
func (b *builder) within(from, to wire.Point, steps int, walked grid[int], search int) bool {
	walked.set(from, search)
	front, next := []wire.Point{from}, []wire.Point(nil)
	for left := steps - 1; left >= 0 && len(front) > 0; left-- {
		for _, p := range front {
			for _, dir := range wire.Dirs() {
				q := p.Step(dir)
				if q == to {
					return true
				}
				if q.Steps(to) <= left && walked.at(q) != search && b.open(q) && b.At(q).StepCost == 1 {
					walked.set(q, search)
					next = append(next, q)
				}
			}
		}
		front, next = next, front[:0]
	}
	return false
}

// digLoops digs the plan's loops, where rock of at most some thickness makes for a long way round.
func (b *builder) digLoops(thickness, width int) {
	b.cutShort(shortcut{through: b.rock, longest: thickness, saves: 24}, b.plan.Loops, func(line []wire.Point) { b.digWide(line, width) })
}
