package content

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
)

// Plan is what a generator needs to know of one of the pack's floors.
func (p *Pack) Plan(f *Floor) mapgen.Plan {
	plan := mapgen.Plan{
		Generator: f.Generator, Terrain: p.Terrain(),
		Width: f.Width, Height: f.Height, Rooms: f.Rooms,
		MinSide: f.MinSide, MaxSide: f.MaxSide, FirstRoom: f.FirstRoom, Loops: f.Loops,
		Drawing: &f.Drawing,
	}
	plan.Palette.Ground, _ = plan.Terrain.Find(f.Ground)
	plan.Palette.Wall, _ = plan.Terrain.Find(f.Wall)
	plan.Palette.Door, _ = plan.Terrain.Find(f.Door)
	plan.SideExits = f.sideExits()
	if f.Boss != "" {
		plan.Arena = f.Arena
	}
	if len(f.Fixtures) > 0 { // they need room to stand clear of the stairs and doors
		plan.FirstRoom = max(plan.FirstRoom, 5)
	}
	return plan
}

// tryFloor makes a floor's map on trial, and checks that all that it lists fits on it.
func (c *checker) tryFloor(floor *Floor) {
	path := "floor." + floor.ID
	if !c.terrainSuits(floor) ||
		!c.sound(path, "generator", "width", "height", "rooms", "min_side", "max_side", "first_room", "loops", "arena", "map") ||
		!c.whole(path+".legend") {
		return
	}
	trial, err := tryPlan(c.pack.Plan(floor))
	if err != nil {
		what, suggestion, _ := strings.Cut(err.Error(), ": ")
		c.problem(path, what, suggestion)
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
		c.warn(path+".fixtures", fmt.Sprintf("on some maps only %d of these fit in the entrance", len(spots)), "raise first_room, or list fewer")
	}
}

func tryPlan(plan mapgen.Plan) (*terrain.Map, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	return mapgen.Generate(plan, dice.New(0, "content check"))
}

// roomForDwellers is half of the tiles in all regions but the entrance. The other
// half is for moving, and for seeds that give smaller rooms.
func roomForDwellers(m *terrain.Map) int {
	tiles := 0
	for _, region := range m.Regions() {
		if region != m.Entrance {
			tiles += region.Size
		}
	}
	return tiles / 2
}
