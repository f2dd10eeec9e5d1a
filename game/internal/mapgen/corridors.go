package mapgen

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Rooms are joined by Kruskal's algorithm over the distances between their
// centres. Each corridor is an L, as near to the centres as it can be while it
// stays tidy: it goes squarely through the walls of its own two rooms, and
// touches no other wall or corridor. A pair of rooms with no such L is passed
// over. So a floor has exactly the loops that were dug on purpose.
//
//	#####
//	#...#
//	#...+....#
//	#...####.#
//	#####  #+###
//	       #...#

// pair is two rooms that a corridor might join.
type pair struct{ from, to, distance int }

// pairsPerRoom bounds the search for loops, which are only worth having between
// near neighbours.
const pairsPerRoom = 6

// joinRooms digs every corridor, and reports whether the plan was met.
func (m *roomFloor) joinRooms() bool {
	p := m.plan
	ordinary := len(m.rooms)
	if p.Arena > 0 {
		ordinary--
	}
	var pairs []pair
	for to := range ordinary {
		pairs = append(pairs, m.pairsTo(to)...)
	}
	slices.SortFunc(pairs, nearer)

	var spare []pair
	trees := newForest(ordinary)
	for _, next := range pairs {
		if trees.root(next.from) != trees.root(next.to) && m.join(next) {
			trees.join(next.from, next.to)
		} else if len(spare) < pairsPerRoom*ordinary {
			spare = append(spare, next)
		}
	}
	if trees.count > 1 {
		return false
	}
	if p.Arena > 0 {
		approaches := m.pairsTo(ordinary)[1:] // never straight from the first room
		slices.SortFunc(approaches, nearer)
		if m.digSome(approaches, 1) == 0 {
			return false
		}
	}
	return p.Loops == 0 || m.digSome(spare, p.Loops) > 0
}

// pairsTo pairs a room with each room before it.
func (m *roomFloor) pairsTo(to int) []pair {
	pairs := make([]pair, to)
	for from := range pairs {
		pairs[from] = pair{from, to, m.rooms[from].Centre().Steps(m.rooms[to].Centre())}
	}
	return pairs
}

// nearer is a total order, so that a map does not depend on how Go sorts.
func nearer(a, b pair) int {
	return cmp.Or(a.distance-b.distance, a.from-b.from, a.to-b.to)
}

// digSome joins the first pairs that can be joined, up to a limit, and counts them.
func (m *roomFloor) digSome(pairs []pair, limit int) (dug int) {
	for _, next := range pairs {
		if dug < limit && m.join(next) {
			dug++
		}
	}
	return dug
}

// join joins two rooms, if a tidy corridor can.
func (m *roomFloor) join(rooms pair) bool {
	a, b := m.rooms[rooms.from], m.rooms[rooms.to]
	if m.dice.Percent(50) {
		a, b = b, a
	}
	shifts := [...]int{0, 1, -1, 2, -2, 3, -3}
	for _, down := range shifts {
		for _, right := range shifts {
			if m.digL(a, b, down, right) || m.digL(b, a, down, right) {
				return true
			}
		}
	}
	return false
}

// digL digs along a row of room a and then along a column of room b, if that is
// tidy. The row and the column are shifted from the centres by down and right.
func (m *roomFloor) digL(a, b terrain.Rect, down, right int) bool {
	start, end := a.Centre().Add(wire.Point{Y: down}), b.Centre().Add(wire.Point{X: right})
	if !a.Has(start) || !b.Has(end) {
		return false
	}
	elbow := wire.Point{X: end.X, Y: start.Y}
	// Most ways fail within a few tiles, so each tile is worked out as it is needed.
	first, second := start.Steps(elbow), elbow.Steps(end)
	way := func(i int) wire.Point {
		across, along := min(i, first), max(i-first, 0)
		return start.Add(wire.Point{X: across * cmp.Compare(end.X, start.X), Y: along * cmp.Compare(end.Y, start.Y)})
	}

	inWall := func(p wire.Point) bool { return a.Grown(1).Has(p) || b.Grown(1).Has(p) }
	inRoom := func(p wire.Point) bool { return a.Has(p) || b.Has(p) }
	for i := range first + second {
		p := way(i)
		if inRoom(p) {
			continue
		}
		if m.claims.at(p) != unclaimed {
			return false
		}
		if inWall(p) && (p == elbow || !inRoom(way(i-1)) && !inRoom(way(i+1))) {
			return false // it would run along the wall, or cut a corner
		}
		for q := range terrain.Around(p, 1).Tiles {
			if m.Walkable(q) && !inRoom(q) {
				return false
			}
		}
	}
	for i := range first + second {
		switch p := way(i); {
		case inRoom(p):
		case inWall(p):
			m.Set(p, m.plan.Palette.Door)
		default:
			m.Set(p, m.plan.Palette.Ground)
		}
	}
	return true
}

// forest tracks which rooms are already connected.
type forest struct {
	parent []int
	count  int // of separate trees
}

func newForest(rooms int) *forest {
	f := &forest{parent: make([]int, rooms), count: rooms}
	for i := range f.parent {
		f.parent[i] = i
	}
	return f
}

func (f *forest) root(room int) int {
	for f.parent[room] != room {
		f.parent[room] = f.parent[f.parent[room]]
		room = f.parent[room]
	}
	return room
}

func (f *forest) join(a, b int) {
	f.parent[f.root(a)] = f.root(b)
	f.count--
}
