package mapgen

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Rooms are dropped at random and kept where they have space. Corridors join
// them (see corridors.go). The stairs up stand in the first room, and the stairs
// down in the room that is the longest walk from there. A floor whose stairs
// are too close is thrown away.
//
// A boss's floor starts with the first room and the arena in opposite corners,
// and its stairs down stand in the arena.

const (
	padding      = 2 // tiles between a room's floor and any other room's wall
	roomsCrossed = 3 // at least, between the stairs and counting both ends
	dropsPerRoom = 30
	maxRooms     = 500
	minRoomSide  = 3 // keeps stairs, which stand in the centre, clear of the doors
)

// roomsAndCorridors is the generator "rooms".
type roomsAndCorridors struct{}

// roomFloor is one attempt at a floor.
type roomFloor struct {
	*builder
	rooms []terrain.Rect // the entrance first, and the arena last
}

func (roomsAndCorridors) attempt(b *builder) bool {
	p, rooms := b.plan, b.placeRooms()
	if len(rooms) < roomsCrossed {
		return false
	}
	m := &roomFloor{builder: b, rooms: rooms}
	for i, room := range rooms {
		m.Fill(room.Tiles, p.Palette.Ground)
		switch {
		case i == 0:
			m.SetEntrance(room.Tiles)
		case i == len(rooms)-1 && p.Arena > 0:
			m.SetArena(room.Tiles)
		default:
			m.AddRoom(room.Tiles)
		}
	}
	if !m.joinRooms() {
		return false
	}
	m.joinDrawnRooms()
	way := m.wayDown()
	if m.roomsOn(way) < roomsCrossed {
		return false
	}
	m.AddExit(wire.Up, m.Entrance.Centre, terrain.StairsUp)
	m.AddExit(wire.Down, way[len(way)-1], terrain.StairsDown)
	return true
}

// joinDrawnRooms digs from their doorsteps, with a door wherever that breaks into a room.
func (m *roomFloor) joinDrawnRooms() {
	if len(m.sites) == 0 {
		return
	}
	m.settleEnds()
	inRoom := func(p wire.Point) bool { return m.RegionAt(p) != nil && m.open(p) }
	for _, p := range m.tunnel(1) {
		if beside(p, inRoom) == 1 && beside(p, m.Walkable) == 2 {
			m.Set(p, m.plan.Palette.Door)
		}
	}
}

// wayDown leads from the entrance to the centre of the arena, or else of the farthest room.
func (m *roomFloor) wayDown() []wire.Point {
	unreached := len(m.rooms)
	way, _ := m.Paths().Far(m.Entrance.Centre, func(at wire.Point) bool {
		room := m.RegionAt(at)
		if room == nil || at != room.Centre {
			return false
		}
		if m.Arena != nil {
			return room == m.Arena
		}
		unreached--
		return unreached == 0 // the search meets the farthest room last
	}, m.open)
	return way
}

// placeRooms returns the rooms, with the arena last, or nil if the arena or a drawn room has no space.
func (b *builder) placeRooms() []terrain.Rect {
	p, d := b.plan, b.dice
	drop := func(least, most int) terrain.Rect { return b.drop(b.anySize(least, most), b.inside()) }
	rooms := []terrain.Rect{drop(max(p.MinSide, p.FirstRoom), max(p.MaxSide, p.FirstRoom))}
	keep := func(room terrain.Rect) bool {
		if slices.ContainsFunc(rooms, room.Grown(padding+1).Overlaps) || b.nearSite(room.Grown(siteMargin)) {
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
	if !b.siteRooms(rooms) {
		return nil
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
func (p *Plan) inCorner(room terrain.Rect, east, south bool) terrain.Rect {
	span, at := room.Max.Sub(room.Min), wire.Point{X: 1, Y: 1}
	if east {
		at.X = p.Width - 2 - span.X
	}
	if south {
		at.Y = p.Height - 2 - span.Y
	}
	return terrain.Rect{Min: at, Max: at.Add(span)}
}

// roomsOn counts the rooms that a shortest way passes through.
func (m *roomFloor) roomsOn(way []wire.Point) int {
	count := 0
	var last *terrain.Region
	for _, p := range way {
		if room := m.RegionAt(p); room != nil && room != last {
			count, last = count+1, room
		}
	}
	return count
}

func (roomsAndCorridors) check(p *Plan) error { return checkRooms(p) }

// checkRooms refuses numbers and sizes of rooms that no generator can work with.
func checkRooms(p *Plan) error {
	inside := min(p.Width, p.Height) - 2
	largest := max(p.MaxSide, p.Arena, p.FirstRoom)
	switch {
	case p.Rooms < roomsCrossed || p.Rooms > maxRooms:
		return fmt.Errorf("the floor asks for %d rooms: ask for %d to %d", p.Rooms, roomsCrossed, maxRooms)
	case p.MinSide < minRoomSide:
		return fmt.Errorf("the least side of a room is %d: make it %d or more", p.MinSide, minRoomSide)
	case p.MaxSide < p.MinSide:
		return fmt.Errorf("the greatest side of a room is %d: make it no less than the least side, %d", p.MaxSide, p.MinSide)
	case p.Loops < 0:
		return fmt.Errorf("the floor asks for %d loops: ask for 0 or more", p.Loops)
	case p.FirstRoom < 0:
		return fmt.Errorf("the first room's side is %d: make it 0 (any size) or more", p.FirstRoom)
	case p.Arena != 0 && p.Arena < minRoomSide:
		return fmt.Errorf("the arena's side is %d: make it %d or more, or 0 for no arena", p.Arena, minRoomSide)
	case largest > inside:
		return fmt.Errorf("a room of side %d does not fit in a %dx%d floor: keep sides to %d, or enlarge the floor", largest, p.Width, p.Height, inside)
	}
	return nil
}

func (roomsAndCorridors) tooTight(p *Plan) error {
	if p.Loops > 0 {
		return fmt.Errorf("a %dx%d floor of these rooms seldom has both a loop and %d rooms on the way between its stairs: "+
			"enlarge the floor, ask for more or smaller rooms, or ask for no loops", p.Width, p.Height, roomsCrossed)
	}
	return fmt.Errorf("a %dx%d floor of these rooms seldom has %d rooms on the way between its stairs: "+
		"enlarge the floor, or make the rooms smaller", p.Width, p.Height, roomsCrossed)
}
