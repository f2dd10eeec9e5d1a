package mapgen

import (
	"errors"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Side stairs are added to a finished draft, whatever drew it. That takes no dice
// and changes one tile of ground for each, so a floor that gains some keeps its layout.

// SideExit asks for side stairs down.
type SideExit struct {
	Name string
	// Apart puts them in a room of their own. Otherwise they stand beside the main
	// stairs down, as a choice.
	Apart bool
}

// placeSideExits adds those of the plan's side stairs that a draft lacks.
func (p Plan) placeSideExits(d *terrain.Draft) error {
	taken := newGrid[bool](d)
	for _, placed := range d.Placements {
		taken.set(placed.At, true)
	}
	for _, side := range p.SideExits {
		if _, drawn := d.Stairs(wire.Down, side.Name); drawn {
			continue
		}
		find := p.spotBeside
		if side.Apart {
			find = p.spotApart
		}
		at, found := find(d, taken)
		if !found {
			return errors.New("the floor has no clear ground for its side stairs")
		}
		d.AddSideExit(side.Name, at)
	}
	return nil
}

// spotBeside is the clear tile that is nearest the main stairs down, in their region.
func (p Plan) spotBeside(d *terrain.Draft, taken grid[bool]) (wire.Point, bool) {
	down, _ := d.Exit(wire.Down)
	way, _ := d.Paths().Far(down, func(at wire.Point) bool {
		return d.RegionAt(at) == d.RegionAt(down) && !taken.at(at) && p.takesStairs(d, at)
	}, nil)
	if len(way) == 0 {
		return wire.Point{}, false
	}
	return way[len(way)-1], true
}

// spotApart is a clear tile in a room, as far as can be from the other exits. Tiles
// with ground all round come first, so that stairs seldom stand in a passage.
func (p Plan) spotApart(d *terrain.Draft, taken grid[bool]) (best wire.Point, found bool) {
	most := 0
	for _, room := range d.Rooms {
		for at := range room.Tiles {
			if taken.at(at) || !p.takesStairs(d, at) {
				continue
			}
			merit := stepsToExit(d, at)
			if p.inTheOpen(d, at) {
				merit += d.Width + d.Height
			}
			if merit > most {
				best, most, found = at, merit, true
			}
		}
	}
	return best, found
}

// takesStairs reports whether a tile is plain ground that touches no exit.
func (p Plan) takesStairs(d *terrain.Draft, at wire.Point) bool {
	touches := func(exit terrain.Exit) bool { return exit.At.Range(at) <= 1 }
	return d.Roomy(at) && d.At(at) == p.Terrain[p.Palette.Ground] && !slices.ContainsFunc(d.Exits, touches)
}

func (p Plan) inTheOpen(d *terrain.Draft, at wire.Point) bool {
	for near := range terrain.Around(at, 1).Tiles {
		if d.At(near) != p.Terrain[p.Palette.Ground] {
			return false
		}
	}
	return true
}

func stepsToExit(d *terrain.Draft, at wire.Point) int {
	least := d.Width + d.Height
	for _, exit := range d.Exits {
		least = min(least, exit.At.Steps(at))
	}
	return least
}
