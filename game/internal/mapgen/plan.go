package mapgen

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
)

// Plan says what kind of floor to generate. A room's side counts its floor and
// not its walls; a generator whose rooms are not square takes it as their width.
type Plan struct {
	Generator Name
	Custom    Custom // set if Generator is one that a program has added
	Terrain   terrain.Table
	Palette   Palette

	Width, Height    int
	Rooms            int // at most; fewer if no more fit
	MinSide, MaxSide int
	Loops            int // extra corridors: at least one if any are asked for, and at most this many
	Passage          int // the width of the arches of halls, and of the passages of catacombs
	Arena            int // if above 0, the way down is in an arena that holds a square of this side
	FirstRoom        int // the least side of the entrance; 0 for any

	SideExits []SideExit

	Drawing *Drawing // of a drawn floor, whose size Width and Height are

	Overlays   []Overlay
	DrawnRooms []*Room         // from which overlays choose
	Locks      map[string]Lock // by fixture
	Fixtures   []string        // that will stand in the entrance
}

// Palette is the tiles with which a generator draws.
type Palette struct{ Ground, Wall, Door, Pillar terrain.Tile }

// Lock is the key that a kind of fixture needs and the one that it gives. Either may be empty.
type Lock struct{ Needs, Gives string }

// Keys lists those that are on the floor whatever the seed, and in no drawing.
func (p *Plan) Keys() []string {
	fixtures := slices.Clone(p.Fixtures)
	for _, o := range p.Overlays {
		if o.Chance == 100 {
			fixtures = append(fixtures, o.Fixture)
		}
	}
	return p.keysFrom(fixtures)
}

// keysFrom lists the keys that some fixtures give to anyone.
func (p *Plan) keysFrom(fixtures []string) (keys []string) {
	for _, fixture := range fixtures {
		if lock := p.Locks[fixture]; lock.Needs == "" && lock.Gives != "" {
			keys = append(keys, lock.Gives)
		}
	}
	return keys
}
