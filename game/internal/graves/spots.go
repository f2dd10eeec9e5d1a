package graves

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

const (
	// firstAfter is how many steps from the stairs the first grave lies: in sight, and not underfoot.
	firstAfter = 4
	// apart is the least distance between graves.
	apart = 5
)

// findSpots spreads some places along the way from the stairs up to the stairs down, so
// that whoever crosses the floor comes by them. It finds fewer if no more fit.
func (s *Stones) findSpots(count int) (spots []wire.Point) {
	b := s.Board
	way, _ := b.Paths.Far(b.Map.Up, func(p wire.Point) bool { return p == b.Map.Down }, nil)
	way = slices.Clone(way[min(firstAfter-1, len(way)):])
	way = slices.DeleteFunc(way, func(p wire.Point) bool { return !s.inOpenRoom(p) })
	if len(way) == 0 {
		way = []wire.Point{b.Map.Up}
	}
	suits := func(p wire.Point) bool {
		return s.suits(p) && !slices.ContainsFunc(spots, func(other wire.Point) bool { return p.Range(other) < apart })
	}
	unlocked := func(p wire.Point) bool { return b.Map.At(p).Lock == "" }
	for i := range count {
		from := way[i*len(way)/count]
		if path, found := b.Paths.Far(from, suits, unlocked); found {
			spots = append(spots, append([]wire.Point{from}, path...)[len(path)])
		}
	}
	return spots
}

// inOpenRoom reports whether a tile is in a room where a ghost could fight.
func (s *Stones) inOpenRoom(p wire.Point) bool {
	return s.Board.Map.RegionAt(p) != nil && !s.Board.Sheltered(p) && !s.Board.InArena(p)
}

// suits keeps a grave from where Use would mean something else.
func (s *Stones) suits(p wire.Point) bool {
	m := s.Board.Map
	if !s.inOpenRoom(p) || !m.Roomy(p) || !m.At(p).Safe() {
		return false
	}
	for near := range terrain.Around(p, 2).Tiles {
		if _, exit := m.ExitAt(near); exit || s.Fixtures.Has(s.Board.Occupant(near)) {
			return false
		}
	}
	return true
}
