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

	// Notice is how near a foe must come for an aggressive creature to attack.
	Notice int `toml:"notice" check:"min=1,max=6" default:"6"`
	// LinesUp has it seek its foe's row or column, as a charge or a bolt needs.
	LinesUp bool `toml:"lines_up"`
	// TurnTime is how long a quarter turn takes it, when its foe is close.
	TurnTime wire.Tick `toml:"turn_time" check:"max=10s"`
	// Patience is how long it stays with a foe whom it can neither get to nor strike.
	Patience wire.Tick `toml:"patience" check:"max=30s"`
	// Relentless has it follow a foe over the whole floor, into a sanctuary and past
	// other creatures, and never evade.
	Relentless bool `toml:"-"`
}
