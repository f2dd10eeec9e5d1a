package minds

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Populate deals a floor's dwellers out among its rooms, group by group. Those that
// prefer some terrain live on it, wherever it lies. The entrance, the arena and drawn
// rooms get none.
func (s *Spawner) Populate(dwellers []content.Population, d *dice.Dice) {
	dealt := 0
	for _, dweller := range dwellers {
		habitat := newHabitat(s.preferred(dweller))
		var home wire.Point
		for n := range dweller.Count {
			leads, found := n%dweller.Group == 0, true
			if leads {
				dealt++
			}
			if len(habitat.vacant) > 0 {
				home = habitat.take(home, leads, d)
			} else {
				home, found = s.homeInRoom(dealt, d)
			}
			if found {
				s.Spawn(state.Post{Kind: dweller.Creature, Home: home}, wire.Creature)
			}
		}
	}
}

// preferred lists the vacant tiles of the terrain that a dweller prefers.
func (s *Spawner) preferred(dweller content.Population) (tiles []wire.Point) {
	const clearOfEntrance = 3
	m, kind := s.Board.Map, s.Kinds.Get(dweller.Creature)
	wanted := dweller.Prefers
	if len(wanted) == 0 {
		wanted = slices.Concat(kind.KeepsTo, kind.HidesIn)
	}
	if len(wanted) == 0 {
		return nil
	}
	for p := range m.Bounds().Tiles {
		if !slices.Contains(wanted, m.At(p).ID) || !kind.Endures(m.At(p)) || s.Board.Occupant(p) != 0 {
			continue
		}
		_, exit := m.ExitAt(p)
		region := m.RegionAt(p)
		if !exit && (region == nil || slices.Contains(m.Rooms, region)) && !m.Entrance.Bounds.Grown(clearOfEntrance).Has(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// habitat is the tiles on which dwellers of one kind may still start.
type habitat struct {
	vacant []wire.Point
	index  map[wire.Point]int // into vacant
}

func newHabitat(tiles []wire.Point) *habitat {
	h := &habitat{vacant: tiles, index: make(map[wire.Point]int, len(tiles))}
	for i, p := range tiles {
		h.index[p] = i
	}
	return h
}

// take gives out a tile: for a follower the nearest to the last one's, and for the leader
// of a group, or a follower who finds none near, any.
func (h *habitat) take(last wire.Point, leads bool, d *dice.Dice) wire.Point {
	const together = 4 // tiles
	i := -1
	for p := range terrain.Around(last, together).Tiles {
		if j, vacant := h.index[p]; vacant && !leads && (i < 0 || p.Steps(last) < h.vacant[i].Steps(last)) {
			i = j
		}
	}
	if i < 0 {
		i = d.Below(len(h.vacant))
	}
	home, end := h.vacant[i], len(h.vacant)-1
	h.vacant[i], h.index[h.vacant[end]] = h.vacant[end], i
	h.vacant = h.vacant[:end]
	delete(h.index, home)
	return home
}

// homeInRoom finds safe ground in a room, or if that is crowded, in one after it.
func (s *Spawner) homeInRoom(room int, d *dice.Dice) (wire.Point, bool) {
	const triesEach = 8
	m := s.Board.Map
	for try := range triesEach * max(len(m.Rooms), triesEach) {
		home := m.Rooms[(room+try/triesEach)%len(m.Rooms)].Pick(d)
		if m.Roomy(home) && m.At(home).Safe() && s.Board.Free(home, wire.Creature) && home.Range(m.Up) > 1 {
			return home, true
		}
	}
	return wire.Point{}, false
}

// nextRoom is the centre of the room that is the shortest walk from p's own, by
// a way that does not cross the entrance.
func (s *Spawner) nextRoom(p wire.Point) wire.Point {
	m := s.Board.Map
	own := m.RegionAt(p)
	path, _ := s.Board.Paths.Near(p, func(q wire.Point) bool {
		region := m.RegionAt(q)
		return region != nil && region != own && slices.Contains(m.Rooms, region)
	}, func(q wire.Point) bool { return !m.Entrance.Has(q) })
	if len(path) == 0 {
		return p
	}
	return m.RegionAt(path[len(path)-1]).Centre
}
