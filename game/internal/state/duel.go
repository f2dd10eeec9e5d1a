package state

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Duellist marks a player who has agreed to fight some others. It is in no record.
type Duellist struct {
	Bouts []Bout
	// Owed is the health that rivals have taken and that has not come back since.
	Owed int `json:",omitzero"`
}

// Bout is one side of an agreement between two players.
type Bout struct {
	Rival  ecs.Entity
	Begins wire.Tick
	Begun  bool      `json:",omitzero"`
	Lapses wire.Tick // unless there is fighting before then
}

// BoutWith is the one with some rival, or nil. The duellist may be nil.
func (d *Duellist) BoutWith(rival ecs.Entity) *Bout {
	if d == nil {
		return nil
	}
	if i := slices.IndexFunc(d.Bouts, func(b Bout) bool { return b.Rival == rival }); i >= 0 {
		return &d.Bouts[i]
	}
	return nil
}

// Defeat is the event of a duellist's having been brought to the last of their health.
type Defeat struct{ Loser ecs.Entity }
