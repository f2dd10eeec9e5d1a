package terrain

import "example.com/undercroft/game/wire"

// Contents is what a generator has put on a map besides its terrain.
type Contents struct {
	Placements []Placement // no two on one tile
	Drawings   []*Drawn    // the floor's own first, if it is drawn, and then its drawn rooms
}

// Placement is something that stands or lies on a tile when a zone is made. Of its
// ids, at most one of Creature and Fixture is set.
type Placement struct {
	At       wire.Point
	Creature string
	Once     bool // the creature does not come back
	Fixture  string
	Item     string
	Loot     string // a table to roll
}

// Drawn says where a drawing has come to lie, however it was turned.
type Drawn struct {
	Room   string // its id; empty for a drawn floor
	Bounds Rect
	// Places has the tiles of each sign, in the order in which the drawing is read.
	Places map[string][]wire.Point
}

// DrawnAt is the drawn room that has p, or else the drawn floor, or nil.
func (c *Contents) DrawnAt(p wire.Point) (found *Drawn) {
	for _, drawn := range c.Drawings {
		if drawn.Bounds.Has(p) {
			found = drawn
		}
	}
	return found
}
