package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Delve is what holds for a zone that is a floor of a run. No field may be left out of a
// snapshot, for a restored zone would keep the value that it was made with.
type Delve struct {
	Run record.Run
	// Absent has the members who have left the zone, as they were.
	Absent []record.Character
	// Spent says that the party has gone on, and Run with it.
	Spent bool

	// Before is the time played on the floor before it last began.
	Before wire.Tick
	// SavedAt is when Run was last given out. Urgent and Wounded say what has changed since.
	SavedAt         wire.Tick
	Urgent, Wounded bool

	Stopped    bool
	StoppedFor wire.Tick
	Countdown  wire.Tick // until a floor that has stopped goes on

	HunterAt wire.Tick // when it comes next, or came
	Warned   bool      // of that
	Hunter   ecs.Entity

	// Leaver waits on stairs for the rest of the party, until LeaveAt.
	Leaver  ecs.Entity
	LeaveBy wire.Point
	LeaveAt wire.Tick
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
