package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Room is a drawn room, which floors ask for by its id or a tag.
type Room struct {
	mapgen.Room
	About    string            `toml:"about" check:"max=300" doc:"Its idea, for authors."`
	Name     string            `toml:"name" check:"max=20" default:"a trap" doc:"What logs and deaths call its effects."`
	Triggers []trigger.Trigger `toml:"triggers" check:"max=32" doc:"What happens in it on occasions such as entering or pulling a lever."`
	Flags    []string          `toml:"flags" check:"max=16" doc:"The names of flags of its own."`
	Reset    wire.Tick         `toml:"reset" check:"min=1s,max=10m" default:"30s" doc:"Once no player has been near for this long, it is as it was drawn."`

	placed []mapgen.Sign // what Placed gives, kept because every floor may ask
}

// RoomPlan is the plan by which a room is looked at apart from any floor.
func (p *Pack) RoomPlan() mapgen.Plan {
	table := slices.Clone(p.Terrain())
	copy(table, terrain.Standard()[:terrain.Door+1]) // the pack's own may be of use to no floor
	return mapgen.Plan{Terrain: table, Locks: p.locks(), Palette: mapgen.Palette{Ground: terrain.Floor, Wall: terrain.Wall, Door: terrain.Door}}
}

// drawingIsSound reports whether the room or floor at a path can be surveyed as its author meant it.
func (c *checker) drawingIsSound(path string) bool {
	return c.sound(path, "map") && c.whole(path+".legend") && c.whole(path+".triggers")
}

// roomsCanBePlayed checks each room by itself, and against the floors that ask for it.
func roomsCanBePlayed(c *checker) {
	if !c.terrainIsSound() || !c.whole("fixture") {
		return
	}
	plans := map[*Floor]mapgen.Plan{}
	for _, floor := range c.pack.layouts() {
		plans[floor] = c.pack.Plan(floor)
	}
	alone := c.pack.RoomPlan()
	alone.Palette.Door = alone.Palette.Ground // floors answer for their doors
	for _, room := range c.pack.Rooms.List {
		path := "room." + room.ID
		if !c.drawingIsSound(path) {
			continue
		}
		if keys, flaw := alone.CheckRoom(&room.Room); flaw != nil {
			c.problemInRow(path, flaw.At.Y, flaw.What, flaw.Mend)
		} else {
			c.roomSuitsItsFloors(room, keys, plans)
		}
	}
}

// roomSuitsItsFloors wants a room to fit on some floor that asks for it by tag, and on
// each that asks by id. Wherever it fits, the floor must have the keys that it lacks.
func (c *checker) roomSuitsItsFloors(room *Room, keys []string, plans map[*Floor]mapgen.Plan) {
	path, fits := "room."+room.ID, false
	var tooSmall *Floor
	for _, floor := range c.pack.layouts() {
		plan := plans[floor]
		if !slices.ContainsFunc(floor.Overlays, func(o mapgen.Overlay) bool { return o.Asks(&room.Room) }) || !c.floorIsSound(floor) {
			continue
		}
		if !plan.Fits(&room.Room) {
			tooSmall = floor
			if slices.ContainsFunc(floor.Overlays, func(o mapgen.Overlay) bool { return o.Room == room.ID }) {
				fits = false
				break
			}
			continue
		}
		fits = true
		for _, key := range keys {
			if !slices.Contains(plan.Keys(), key) {
				c.problemInRow(path, 0, fmt.Sprintf("the room has a lock whose key, %q, may be nowhere on the floor %q", key, floor.ID),
					fmt.Sprintf("add a sign for a fixture with key = %q, drawn or with elsewhere = true, or scatter one on the floor", key))
			}
		}
	}
	if size := room.Rows.Size(); !fits && tooSmall != nil {
		plan := plans[tooSmall]
		most := plan.LargestRoom()
		c.problemInRow(path, 0, fmt.Sprintf("this room of %dx%d never fits on the floor %q", size.X, size.Y, tooSmall.ID),
			fmt.Sprintf("draw it within %dx%d, or enlarge the floor", most.X, most.Y))
	}
}
