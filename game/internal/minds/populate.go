package minds

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Populate deals a floor's dwellers out among its rooms, group by group. Those that
// prefer some terrain live on it, wherever it lies. The entrance, the arena and drawn
// rooms get none.
func (s *Spawner) Populate(dwellers []content.Population, d *dice.Dice) {
	dealt := 0
	for _, dweller := range dwellers {
		habitat := s.habitat(dweller)
		var home wire.Point
		for n := range dweller.Count {
			leads, found := n%dweller.Group == 0, true
			if leads {
				dealt++
			}
			if len(habitat) > 0 {
				home, habitat = takeHome(habitat, home, leads, d)
			} else {
				home, found = s.homeInRoom(dealt, d)
			}
			if found {
				s.Spawn(state.Post{Kind: dweller.Creature, Home: home}, wire.Creature)
			}
		}
	}
}

// habitat lists the vacant tiles of the terrain that a dweller prefers.
func (s *Spawner) habitat(dweller content.Population) (tiles []wire.Point) {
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

// takeHome takes a tile out of a habitat: any for the leader of a group, and for the
// others the nearest to the last one's.
func takeHome(habitat []wire.Point, last wire.Point, leads bool, d *dice.Dice) (home wire.Point, rest []wire.Point) {
	if leads {
		home = habitat[d.Below(len(habitat))]
	} else {
		home = slices.MinFunc(habitat, func(a, b wire.Point) int { return a.Steps(last) - b.Steps(last) })
	}
	return home, slices.DeleteFunc(habitat, func(p wire.Point) bool { return p == home })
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
