package ai

import "example.com/undercroft/game/wire"

// Behaviour is how one kind of creature behaves.
type Behaviour struct {
	Aggressive bool `toml:"aggressive"` // attacks on sight, and not only when hit
	Pack       bool `toml:"pack"`       // brings its idle neighbours, and comes when they call
	Wanders    bool `toml:"wanders" default:"true"`
	Patrols    bool `toml:"patrols"` // walks between its room and the next

	Pace        wire.Tick `toml:"pace" check:"min=50ms" default:"300ms"`      // of a step in a chase
	StrikeEvery wire.Tick `toml:"strike_every" check:"min=50ms" default:"2s"` // between one ability and the next
	// Reach is how close it comes to its foe, and KeepAway how close it lets
	// the foe come before it backs off.
	Reach    int `toml:"reach" check:"min=1,max=7" default:"1"`
	KeepAway int `toml:"keep_away" check:"min=0,max=6"`
}
