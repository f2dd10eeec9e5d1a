package wire

import "time"

// Grave tells of a place where another player died. It comes once as the grave is first
// seen, and again with Read whenever Use reads it.
type Grave struct {
	At      Point
	Name    string // of the player
	Level   int
	Calling string `json:",omitzero"` // its name
	Killer  string // such as "a goblin"
	Depth   int    // on which they died, which may be near this one
	Delve   bool   `json:",omitzero"` // they died in a run
	Epitaph string

	// Read says that the player stands by it, so a client should show all of it. Only then
	// is the rest given.
	Read bool      `json:",omitzero"`
	When time.Time `json:",omitzero"`
	// Ghost is what Disturb would start. If it is nil, Quiet may say why.
	Ghost *Ghost `json:",omitzero"`
	Quiet string `json:",omitzero"`
}

// Ghost is the fight that a grave holds.
type Ghost struct {
	Level int
	Boons []Named `json:",omitzero"`
	Prize Item    // for whoever wakes it, if it is beaten
}

// Engrave chooses the epitaph on the grave that the player left in a run, from the pack's
// phrases. One that is empty stays as it is. An Epitaph answers.
type Engrave struct {
	Run              RunID
	Opening, Closing string
}

// Epitaph is the two phrases on a grave, and those that could take their places.
type Epitaph struct {
	Opening, Closing   string
	Openings, Closings []string
}

// String is the epitaph as it is read.
func (e Epitaph) String() string { return e.Opening + " " + e.Closing }

func (Grave) event()     {}
func (Engrave) request() {}
func (Epitaph) reply()   {}
