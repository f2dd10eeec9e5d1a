package terrain

import "example.com/undercroft/game/wire"

// Exit is a tile from which one leaves the floor.
type Exit struct {
	Way  wire.Way
	Side string // names side stairs; empty for the main ones
	At   wire.Point
}

// AddExit draws the main stairs of one way as a tile.
func (d *Draft) AddExit(way wire.Way, at wire.Point, tile Tile) {
	d.Set(at, tile)
	d.Exits = append(d.Exits, Exit{Way: way, At: at})
}

// AddSideExit draws side stairs down.
func (d *Draft) AddSideExit(side string, at wire.Point) {
	d.Set(at, SideStairs)
	d.Exits = append(d.Exits, Exit{Way: wire.Down, Side: side, At: at})
}

// Exit is where the main stairs of one way stand.
func (m *Map) Exit(way wire.Way) (wire.Point, bool) { return m.Stairs(way, "") }

// Stairs is where the side stairs with a name stand or, with none, the main stairs.
func (m *Map) Stairs(way wire.Way, side string) (wire.Point, bool) {
	for _, exit := range m.Exits {
		if exit.Way == way && exit.Side == side {
			return exit.At, true
		}
	}
	return wire.Point{}, false
}

// ExitAt is the exit that stands on p.
func (m *Map) ExitAt(p wire.Point) (Exit, bool) {
	for _, exit := range m.Exits {
		if exit.At == p {
			return exit, true
		}
	}
	return Exit{}, false
}
