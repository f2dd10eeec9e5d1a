package terrain

import "example.com/undercroft/game/wire"

// Foothold is where someone stands who stood at p before the map was drawn anew: on p, if
// that is open and safe, or else on the nearest such tile from which the stairs up can be
// reached. p may be off the map.
func (m *Map) Foothold(p wire.Point) wire.Point {
	stands := func(q wire.Point) bool { return m.Walkable(q) && m.At(q).Safe() }
	if stands(p) {
		return p
	}
	joined := make(Parts, len(m.cells))
	m.flood(joined, 1, m.Up, func(wire.Point) bool { return true })
	squared := func(q wire.Point) int { return (q.X-p.X)*(q.X-p.X) + (q.Y-p.Y)*(q.Y-p.Y) }
	nearest := m.Up
	for i, part := range joined {
		if q := m.Point(i); part == 1 && stands(q) && squared(q) < squared(nearest) {
			nearest = q
		}
	}
	return nearest
}
