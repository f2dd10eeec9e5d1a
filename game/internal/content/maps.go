package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/terrain"
)

// Plan is what a generator needs to know of one of the pack's floors.
func (p *Pack) Plan(f *Floor) mapgen.Plan {
	plan := mapgen.Plan{
		Generator: f.Generator, Custom: f.Custom, Terrain: p.Terrain(),
		Width: f.Width, Height: f.Height, Rooms: f.Rooms,
		MinSide: f.MinSide, MaxSide: f.MaxSide, FirstRoom: f.FirstRoom, Loops: f.Loops, Passage: f.Passage,
		Drawing: &f.Drawing, Overlays: f.Overlays, Fixtures: f.Fixtures, Locks: p.locks(),
	}
	plan.Palette.Ground, _ = plan.Terrain.Find(f.Ground)
	plan.Palette.Wall, _ = plan.Terrain.Find(f.Wall)
	plan.Palette.Door, _ = plan.Terrain.Find(f.Door)
	plan.Palette.Pillar, _ = plan.Terrain.Find(cmp.Or(f.Pillar, f.Wall))
	plan.SideExits = f.sideExits()
	for _, room := range p.Rooms.List {
		plan.DrawnRooms = append(plan.DrawnRooms, &room.Room)
	}
	if f.Boss != "" {
		plan.Arena = f.Arena
	}
	if len(f.Fixtures) > 0 { // they need room to stand clear of the stairs and doors
		plan.FirstRoom = max(plan.FirstRoom, 5)
	}
	return plan
}

func (p *Pack) locks() map[string]mapgen.Lock {
	locks := map[string]mapgen.Lock{}
	for _, fixture := range p.Fixtures.List {
		if fixture.Lock != "" || fixture.Key != "" {
			locks[fixture.ID] = mapgen.Lock{Needs: fixture.Lock, Gives: fixture.Key}
		}
	}
	return locks
}

// floorIsSound reports whether the keys that shape a floor are what its author wrote.
func (c *checker) floorIsSound(floor *Floor) bool {
	path := floor.path()
	return c.sound(path, "generator", "width", "height", "rooms", "min_side", "max_side", "first_room", "loops", "passage", "pillar", "arena") &&
		c.drawingIsSound(path) && c.whole(path+".overlays") && c.whole(path+".options")
}

// roomsAreSound reports whether all the rooms that a floor may have are.
func (c *checker) roomsAreSound(floor *Floor) bool {
	return !slices.ContainsFunc(floor.Overlays, func(o mapgen.Overlay) bool {
		return slices.ContainsFunc(c.pack.askedFor(&o), func(room *Room) bool { return !c.drawingIsSound("room." + room.ID) })
	})
}

// tryFloor makes a floor's map on trial, and checks that all that it lists fits on it.
func (c *checker) tryFloor(floor *Floor) {
	path := floor.path()
	if !c.terrainSuits(floor) || !c.floorIsSound(floor) || !c.roomsAreSound(floor) || floor.isDrawn() && !c.whole("fixture") {
		return
	}
	trial, err := c.pack.Plan(floor).Trial()
	if err != nil {
		c.floorProblem(floor, err)
		return
	}
	dwellers := 0
	for _, dweller := range floor.Dwellers {
		dwellers += dweller.Count
	}
	if room := roomForDwellers(trial); dwellers > room {
		c.problem(path+".dwellers", fmt.Sprintf("%d creatures do not fit on a floor with room for about %d", dwellers, room),
			"lower the counts, or give it more or larger rooms")
	}
	if spots := trial.FixtureSpots(len(floor.Fixtures)); len(spots) < len(floor.Fixtures) {
		c.warn(KindNoRoom, path+".fixtures", fmt.Sprintf("on some maps only %d of these fit in the entrance", len(spots)), "raise first_room, or list fewer")
	}
	if floor.Sanctuary && floor.Generator == mapgen.Drawn {
		c.sanctuaryIsSafe(path, trial)
	}
}

// sanctuaryIsSafe finds the first creature or harm that a floor's drawing has in its entrance.
func (c *checker) sanctuaryIsSafe(path string, m *terrain.Draft) {
	const mend = "draw a wall and a door between it and the stairs up"
	for _, placed := range m.Placements {
		if placed.Creature != "" && m.Entrance.Has(placed.At) {
			c.problemInRow(path, placed.At.Y, fmt.Sprintf("%q stands in the sanctuary", placed.Creature), mend)
			return
		}
	}
	for at := range m.Entrance.Tiles {
		if m.At(at).Harmful {
			c.problemInRow(path, at.Y, fmt.Sprintf("%q lies in the sanctuary, and is harmful", m.At(at).ID), mend)
			return
		}
	}
}

// floorProblem reports why a floor cannot be built, as near to the cause as it can.
func (c *checker) floorProblem(floor *Floor, err error) {
	path := floor.path()
	if flaw, ok := errors.AsType[*mapgen.DrawingFlaw](err); ok {
		c.problemInRow(path, flaw.At.Y, flaw.What, flaw.Mend)
		return
	}
	if flaw, ok := errors.AsType[*mapgen.OverlayFlaw](err); ok {
		path = fmt.Sprintf("%s.overlays.%d", path, flaw.Overlay)
	}
	what, suggestion, _ := strings.Cut(err.Error(), ": ")
	c.problem(path, what, suggestion)
}

// roomForDwellers is half of the tiles in the rooms and the arena. The other half is for
// moving, and for seeds that give smaller rooms.
func roomForDwellers(m *terrain.Draft) int {
	tiles := 0
	for _, room := range m.Rooms {
		tiles += room.Size
	}
	if tiles > 0 && m.Arena != nil {
		tiles += m.Arena.Size
	}
	return tiles / 2
}
