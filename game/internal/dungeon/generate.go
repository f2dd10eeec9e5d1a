package dungeon

import (
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Rooms are dropped at random and kept where they have space. Corridors join
// them (see corridor.go). The stairs up stand in the first room, and the stairs
// down in the room that is the longest walk from there. A floor whose stairs
// are too close is thrown away.
//
// A boss's floor starts with the first room and the arena in opposite corners,
// and its stairs down stand in the arena.

const (
	padding      = 2 // tiles between a room's floor and any other room's wall
	roomsCrossed = 3 // at least, between the stairs and counting both ends
	dropsPerRoom = 30
	attempts     = 2000
)

// Generate makes a floor. It practically never fails for a plan that passes Check.
func Generate(p Plan, d *dice.Dice) (*Map, error) {
	if err := p.checkLimits(); err != nil {
		return nil, err
	}
	for range attempts {
		if m := attempt(p, d); m != nil {
			m.drawChart()
			return m, nil
		}
	}
	return nil, p.tooTight()
}

// attempt returns a floor without its chart, or nil if the dice fell badly.
func attempt(p Plan, d *dice.Dice) *Map {
	rooms := placeRooms(p, d)
	if len(rooms) < roomsCrossed {
		return nil
	}
	m := newMap(p.Width, p.Height, rooms)
	if !m.joinRooms(p, d) {
		return nil
	}

	paths := NewPaths(m)
	m.Up = rooms[0].Centre()
	unreached := len(rooms)
	way, _ := paths.Far(m.Up, func(at wire.Point) bool {
		room := m.RoomAt(at)
		if room < 0 || at != rooms[room].Centre() {
			return false
		}
		if p.Arena > 0 {
			return room == len(rooms)-1
		}
		unreached--
		return unreached == 0 // the search meets the farthest room last
	}, nil)
	if m.roomsOn(way) < roomsCrossed {
		return nil
	}
	m.Down = way[len(way)-1]
	m.cell(m.Up).tile, m.cell(m.Down).tile = wire.StairsUp, wire.StairsDown
	return m
}

// placeRooms returns the rooms, with the arena last, or nil if the arena has no space.
func placeRooms(p Plan, d *dice.Dice) []Room {
	drop := func(least, most int) Room {
		width, height := d.Between(least, most), d.Between(least, most)
		at := wire.Point{X: d.Between(1, p.Width-1-width), Y: d.Between(1, p.Height-1-height)}
		return Room{at, at.Add(wire.Point{X: width - 1, Y: height - 1})}
	}
	rooms := []Room{drop(max(p.MinSide, p.FirstRoom), max(p.MaxSide, p.FirstRoom))}
	keep := func(room Room) bool {
		if slices.ContainsFunc(rooms, room.grown(padding+1).overlaps) {
			return false
		}
		rooms = append(rooms, room)
		return true
	}
	if p.Arena > 0 {
		east, south := d.Percent(50), d.Percent(50)
		rooms[0] = p.inCorner(rooms[0], east, south)
		if !keep(p.inCorner(drop(p.Arena, p.Arena), !east, !south)) {
			return nil
		}
	}
	for drops := p.Rooms * dropsPerRoom; drops > 0 && len(rooms) < p.Rooms; drops-- {
		keep(drop(p.MinSide, p.MaxSide))
	}
	if last := len(rooms) - 1; p.Arena > 0 {
		rooms[1], rooms[last] = rooms[last], rooms[1]
	}
	return rooms
}

// inCorner slides a room into a corner of the floor.
func (p Plan) inCorner(room Room, east, south bool) Room {
	span, at := room.Max.Sub(room.Min), wire.Point{X: 1, Y: 1}
	if east {
		at.X = p.Width - 2 - span.X
	}
	if south {
		at.Y = p.Height - 2 - span.Y
	}
	return Room{at, at.Add(span)}
}

// roomsOn counts the rooms that a shortest way passes through.
func (m *Map) roomsOn(way []wire.Point) int {
	count, last := 0, -1
	for _, p := range way {
		if room := m.RoomAt(p); room >= 0 && room != last {
			count, last = count+1, room
		}
	}
	return count
}
