package mapgen

import "example.com/undercroft/game/internal/terrain"

// Plan says what kind of floor to generate. A room's side counts its floor and
// not its walls; a generator whose rooms are not square takes it as their width.
type Plan struct {
	Generator Name
	Terrain   terrain.Table
	Palette   Palette

	Width, Height    int
	Rooms            int // at most; fewer if no more fit
	MinSide, MaxSide int
	Loops            int // extra corridors: at least one if any are asked for, and at most this many
	Arena            int // if above 0, the way down is in an arena that holds a square of this side
	FirstRoom        int // the least side of the entrance; 0 for any

	SideExits []SideExit

	Drawing *Drawing // of a drawn floor, whose size Width and Height are
}

// Palette is the tiles with which a generator draws.
type Palette struct{ Ground, Wall, Door terrain.Tile }

// solidRock is a draft of the plan's size with nothing dug in it.
func (p Plan) solidRock() *terrain.Draft {
	return terrain.NewDraft(p.Terrain, p.Width, p.Height, p.Palette.Wall)
}
