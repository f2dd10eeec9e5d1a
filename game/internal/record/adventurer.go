package record

// Adventurer describes a fighter who has a build as a character does, and whom no person
// plays. What the pack does not define does nothing.
type Adventurer struct {
	Name    string `json:"name"`             // as a creature's, such as "wax Warden"
	Calling string `json:"calling,omitzero"` // its id; empty for the starting one
	Level   int    `json:"level"`

	Boons []string `json:"boons,omitzero"`
	// Gear is only worked out. No item comes of it, so there is none to drop or to take.
	Gear []Item `json:"gear,omitzero"`
	// Scale has, for some stats, the percentage that it gets of what a character would.
	Scale map[string]int `json:"scale,omitzero"`
}
