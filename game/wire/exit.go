package wire

// Way says whether stairs lead up or down.
type Way string

// The ways off a floor.
const (
	Up   Way = "up"
	Down Way = "down"
)

// SideStairs is the ID of the Terrain of side stairs. Their sign is Floor, so a
// client that knows only the five tiles keeps to the main stairs.
const SideStairs = "side_stairs"

// Exit is a way off a floor, and where it leads. A floor has main stairs each way,
// and may have side stairs down.
type Exit struct {
	Way   Way
	Side  string `json:",omitzero"` // names side stairs, for Descend; empty for the main ones
	To    FloorAddress
	Floor string // the name of that floor
	Level int    `json:",omitzero"` // of the creatures there; zero if it has none
	Home  bool   // it is a long stair: the way ends here, and this leads back to the entrance
	Back  bool   `json:",omitzero"` // a branch ends here, and this leads back to the floor that it left
	Found bool   `json:",omitzero"` // it is on the player's chart
	At    Point  `json:",omitzero"` // once found

	// In a run, these say what is harder on that floor, and what it gives.
	Danger, Prize Named  `json:",omitzero"`
	Boss          string `json:",omitzero"` // the name of the one that waits there
	Ends          bool   `json:",omitzero"` // it ends a run that is won
}

// Exit returns the exit of the floor's main stairs of one way. Stairs that have
// none lead nowhere.
func (v *View) Exit(way Way) (exit Exit, ok bool) {
	return v.findExit(func(e *Exit) bool { return e.Way == way && e.Side == "" })
}

// ExitDown returns the exit of the side stairs with a name or, with none, of the
// main stairs down.
func (v *View) ExitDown(side string) (exit Exit, ok bool) {
	return v.findExit(func(e *Exit) bool { return e.Way == Down && e.Side == side })
}

// ExitAt returns the exit that the player has found on a tile.
func (v *View) ExitAt(p Point) (exit Exit, ok bool) {
	return v.findExit(func(e *Exit) bool { return e.Found && e.At == p })
}

func (v *View) findExit(wanted func(*Exit) bool) (Exit, bool) {
	for i := range v.Exits {
		if wanted(&v.Exits[i]) {
			return v.Exits[i], true
		}
	}
	return Exit{}, false
}

// KnownFloor is a floor that a character has reached, or whose side stairs they have seen.
type KnownFloor struct {
	Address FloorAddress
	Name    string
	From    FloorAddress // where its stairs up lead; zero if nowhere
	Reached bool
	Boss    bool // one guards it
	Beaten  bool // the character is past that boss
}
