package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Delve is what holds for a zone that is a floor of a run.
type Delve struct {
	Run record.Run
	// Absent has the members who have left the zone, as they were.
	Absent []record.Character `json:",omitempty"`
	// Spent says that the party has gone on, and Run with it.
	Spent bool `json:",omitzero"`

	// Before is the time played on the floor before it last began.
	Before wire.Tick `json:",omitzero"`
	// SavedAt is when Run was last given out. Urgent and Wounded say what has changed since.
	SavedAt         wire.Tick `json:",omitzero"`
	Urgent, Wounded bool      `json:",omitzero"`

	Stopped    bool      `json:",omitzero"`
	StoppedFor wire.Tick `json:",omitzero"`
	Countdown  wire.Tick `json:",omitzero"` // until a floor that has stopped goes on

	HunterAt wire.Tick  `json:",omitzero"` // when it comes next, or came
	Warned   bool       `json:",omitzero"` // of that
	Hunter   ecs.Entity `json:",omitzero"`

	// Leaver waits on stairs for the rest of the party, until LeaveAt.
	Leaver  ecs.Entity `json:",omitzero"`
	LeaveBy wire.Point `json:",omitzero"`
	LeaveAt wire.Tick  `json:",omitzero"`
}

// Frozen reports whether the floor's clock stands still.
func (d *Delve) Frozen() bool { return d.Stopped || d.Finished() }

// Finished reports whether nothing more will happen on the floor.
func (d *Delve) Finished() bool { return d.Spent || d.Run.Outcome != "" }

// Hurt is the event of a player in a run losing health.
type Hurt struct {
	Player ecs.Entity
	Lost   int
	Wounds int // in record.WoundParts
}
