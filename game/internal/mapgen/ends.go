package mapgen

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Caves, halls and catacombs begin alike: with a walled entrance in one corner, the
// arena in the opposite one, and the drawn rooms between. Each then digs what is left,
// and ends by joining it all up and choosing the room for the stairs down.

// begin builds the entrance and the arena, and sites the drawn rooms. It reports whether all fit.
func (b *builder) begin() bool {
	p := b.plan
	east, south := b.dice.Percent(50), b.dice.Percent(50)
	entrance := p.inCorner(square(p.entranceSide()), east, south)
	taken := []terrain.Rect{entrance}
	b.SetEntrance(entrance.Tiles)
	b.enclose(entrance, inward(east, south)...)
	b.AddExit(wire.Up, entrance.Centre(), terrain.StairsUp)
	if p.Arena > 0 {
		arena := p.inCorner(square(p.Arena), !east, !south)
		if arena.Grown(2 * padding).Overlaps(entrance) {
			return false
		}
		taken = append(taken, arena)
		b.SetArena(arena.Tiles)
		b.enclose(arena, inward(!east, !south)[b.dice.Below(2)])
		b.AddExit(wire.Down, arena.Centre(), terrain.StairsDown)
	}
	return b.siteRooms(taken)
}

func (p *Plan) entranceSide() int { return max(p.FirstRoom, 5) }

func square(side int) terrain.Rect { return terrain.Rect{Max: wire.Point{X: side - 1, Y: side - 1}} }

// inward is the two directions that lead away from a corner.
func inward(east, south bool) []wire.Dir {
	dirs := []wire.Dir{wire.East, wire.South}
	if east {
		dirs[0] = wire.West
	}
	if south {
		dirs[1] = wire.North
	}
	return dirs
}

// enclose digs a room whose walls will stay, with a door in the middle of some of them.
// It is set apart until the end, so that each door is joined to the floor by its outside.
func (b *builder) enclose(room terrain.Rect, doors ...wire.Dir) {
	b.dig(room.Tiles)
	for _, dir := range doors {
		door := room.Centre()
		for room.Has(door) {
			door = door.Step(dir)
		}
		if b.free(door.Step(dir)) {
			b.Set(door, b.plan.Palette.Door)
			b.Set(door.Step(dir), b.plan.Palette.Ground)
			b.claims.set(door.Step(dir), settled)
		}
	}
	b.claim(room.Grown(1).Tiles, setApart)
}

// end joins all that was dug, by tunnels of some width. Unless there is an arena, it puts
// the stairs down in the room that is the longest walk from the entrance.
func (b *builder) end(width int) bool {
	b.tunnel(width)
	for _, region := range [...]*terrain.Region{b.Entrance, b.Arena} {
		if region == nil {
			continue
		}
		for p := range region.Bounds.Grown(1).Tiles {
			b.claims.set(p, settled)
		}
	}
	if len(b.Rooms) == 0 || b.Arena != nil {
		return len(b.Rooms) > 0
	}
	for _, at := range slices.Backward(flood(newGrid[bool](b.Draft), b.Entrance.Centre, b.open)) {
		if room := b.RegionAt(at); room != nil && room != b.Entrance && at == room.Centre {
			b.AddExit(wire.Down, at, terrain.StairsDown)
			return true
		}
	}
	return false
}

// checkCorners is the check of the generators that begin in the corners.
func checkCorners(p *Plan) error {
	if err := checkRooms(p); err != nil {
		return err
	}
	if least := p.entranceSide() + 2*padding; min(p.Width, p.Height) < least {
		return fmt.Errorf("the entrance does not fit in a %dx%d floor: make each side at least %d", p.Width, p.Height, least)
	}
	return nil
}

func cornersTooTight(p *Plan) error {
	return fmt.Errorf("a %dx%d floor seldom has space for rooms beside its entrance and arena: enlarge the floor, or make the rooms smaller", p.Width, p.Height)
}
