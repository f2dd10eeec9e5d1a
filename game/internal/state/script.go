package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Script is what the zone's triggers remember. Those of fighters keep their rests
// among the fighter's Cooldowns.
type Script struct {
	Flags   map[string]int       `json:",omitempty"` // those that are not zero
	ReadyAt map[string]wire.Tick `json:",omitempty"` // of the triggers of places and fixtures
	// Disturbed has the rooms that wait to be reset, and when a player was last at each.
	Disturbed map[string]wire.Tick `json:",omitempty"`

	// Fired counts the triggers that have fired in the step FiredIn.
	Fired   int       `json:",omitzero"`
	FiredIn wire.Tick `json:",omitzero"`
	// Answered lists whom fighters' triggers have worked on in that step.
	Answered []Answer `json:",omitempty"`
	// Depth is how many triggers have led to what is being done now.
	Depth int `json:"-"`
}

// Answer is the firing of a fighter's trigger at another party.
type Answer struct {
	Trigger      string
	Owner, Other ecs.Entity
}

// Follow counts whatever happens until done is called as having come of some triggers in a row.
func (s *Script) Follow(depth int) (done func()) {
	before := s.Depth
	s.Depth = depth
	return func() { s.Depth = before }
}

// Delayed is an effect of a trigger that waits for its time. It is an entity of
// its own, with a timer.
type Delayed struct {
	Trigger  string // its id
	Step     int
	Occasion Occasion
	Cause    spell.Cause
}
