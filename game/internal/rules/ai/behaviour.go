package ai

import "example.com/undercroft/game/wire"

// Behaviour is how one kind of creature behaves.
type Behaviour struct {
	Aggressive bool `toml:"aggressive" doc:"It attacks on sight, and not only when hit."`
	Pack       bool `toml:"pack" doc:"It brings idle pack creatures nearby, and comes when they call."`
	Wanders    bool `toml:"wanders" default:"true" doc:"It strolls when at peace."`
	Patrols    bool `toml:"patrols" doc:"It walks between its room and the next."`

	Pace        wire.Tick `toml:"pace" check:"min=50ms" default:"300ms" doc:"How long one step takes in a chase."`
	StrikeEvery wire.Tick `toml:"strike_every" check:"min=50ms" default:"2s" doc:"Between one ability and the next."`
	// Reach is how close it comes to its foe, and KeepAway how close it lets
	// the foe come before it backs off.
	Reach    int `toml:"reach" check:"min=1,max=7" default:"1" doc:"How close it comes to its foe."`
	KeepAway int `toml:"keep_away" check:"min=0,max=6" doc:"It backs off from a foe this close. Keep it below reach."`

	Notice   int       `toml:"notice" check:"min=1,max=6" default:"6" doc:"How near a foe must come to be attacked."`
	LinesUp  bool      `toml:"lines_up" doc:"It seeks its foe's row or column."`
	TurnTime wire.Tick `toml:"turn_time" check:"max=10s" doc:"How long a quarter turn toward a near foe takes."`
	Patience wire.Tick `toml:"patience" check:"max=30s" doc:"How long it stays with a foe whom it can neither get to nor strike."`
	// Relentless has it follow a foe over the whole floor, into a sanctuary and past
	// other creatures, and never evade.
	Relentless bool `toml:"-"`
}
