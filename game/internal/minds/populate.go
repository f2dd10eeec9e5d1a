package minds

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Populate deals a floor's dwellers out among its rooms, group by group. The
// entrance and the arena get none.
func (s *Spawner) Populate(dwellers []content.Population, d *dice.Dice) {
	const tries = 50
	m := s.Board.Map
	dealt := 0
	for _, dweller := range dwellers {
		for n := range dweller.Count {
			if n%dweller.Group == 0 {
				dealt++
			}
			for try := range tries {
				home := m.Rooms[(dealt+try/8)%len(m.Rooms)].Pick(d)
				if m.Roomy(home) && s.Board.Free(home, wire.Creature) && home.Range(m.Up) > 1 {
					s.Spawn(state.Post{Kind: dweller.Creature, Home: home}, wire.Creature)
					break
				}
			}
		}
	}
}

// nextRoom is the centre of the room that is the shortest walk from p's own, by
// a way that does not cross the entrance.
func (s *Spawner) nextRoom(p wire.Point) wire.Point {
	m := s.Board.Map
	own := m.RegionAt(p)
	path, _ := s.Board.Paths.Near(p, func(q wire.Point) bool {
		region := m.RegionAt(q)
		return region != nil && region != own && region != m.Entrance && region != m.Arena
	}, func(q wire.Point) bool { return !m.Entrance.Has(q) })
	if len(path) == 0 {
		return p
	}
	return m.RegionAt(path[len(path)-1]).Centre
}
