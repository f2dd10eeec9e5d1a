package ai

import "example.com/undercroft/game/wire"

// Temper is how one kind of creature behaves.
type Temper struct {
	Wanders     bool      `toml:"wanders" default:"true"`
	Pace        wire.Tick `toml:"pace" check:"min=50ms" default:"300ms"`      // of a step in a chase
	StrikeEvery wire.Tick `toml:"strike_every" check:"min=50ms" default:"2s"` // between one ability and the next
}
