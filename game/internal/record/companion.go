package record

import "example.com/undercroft/game/wire"

// Companion is what a Character keeps of the fighter that it has hired. Its build follows
// from the pack and the character's level.
type Companion struct {
	Hired   bool   `json:"hired,omitzero"`
	Calling string `json:"calling,omitzero"` // its id
	Hurt    int    `json:"hurt,omitzero"`    // the health that it lacks

	// BackIn is set while it is down. RaiseIn outlasts it, so that hiring another gains nothing.
	BackIn  wire.Tick `json:"back_in,omitzero"`
	RaiseIn wire.Tick `json:"raise_in,omitzero"`
}
