package minds

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Populate deals a floor's dwellers out among its rooms, group by group. The
// first room and the arena get none.
func (s *Spawner) Populate(dwellers []content.Dweller, d *dice.Dice) {
	const tries = 50
	m := s.Board.Map
	var rooms []dungeon.Room
	for i, room := range m.Rooms {
		if i > 0 && i != s.Board.Arena() {
			rooms = append(rooms, room)
		}
	}
	dealt := 0
	for _, dweller := range dwellers {
		for n := range dweller.Count {
			if n%dweller.Group == 0 {
				dealt++
			}
			for try := range tries {
				room := rooms[(dealt+try/8)%len(rooms)]
				home := wire.Point{X: d.Between(room.Min.X, room.Max.X), Y: d.Between(room.Min.Y, room.Max.Y)}
				if m.At(home) == wire.Floor && s.Board.Free(home, wire.Creature) && home.Range(m.Up) > 1 && home != m.Down {
					s.Spawn(state.Post{Kind: dweller.Creature, Home: home}, wire.Creature)
					break
				}
			}
		}
	}
}

// nextRoom is the centre of the room that is the shortest walk from p's own,
// leaving out those in which nothing lives.
func (s *Spawner) nextRoom(p wire.Point) wire.Point {
	m := s.Board.Map
	own := m.RoomAt(p)
	path, _ := s.Board.Paths.Near(p, func(q wire.Point) bool {
		room := m.RoomAt(q)
		return room > 0 && room != own && room != s.Board.Arena()
	}, func(q wire.Point) bool { return m.RoomAt(q) != 0 })
	if len(path) == 0 {
		return p
	}
	return m.Rooms[m.RoomAt(path[len(path)-1])].Centre()
}
