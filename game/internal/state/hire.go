package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Hire is a player's dealings with companions: the one that they have, if any, and its orders.
type Hire struct {
	Hired   bool
	Calling string
	Body    ecs.Entity // zero while it is down
	State   wire.CompanionState
	BackAt  wire.Tick

	// ActedAt is when the player last did anything, and LedUntil how long the companion
	// fights on the strength of that. Sent says that a ping has already set it on
	// something since the player last struck.
	ActedAt, LedUntil wire.Tick
	Sent              bool

	Quarry ecs.Entity  // that it has been set on
	Post   *wire.Point // that it has been told to hold

	// RescueUntil is set while it tries to raise the player, and RaisedAt is when its cast lands.
	RescueUntil, RaisedAt wire.Tick
	RaiseAt               wire.Tick // when it can next do so
}

// Hires is the store of hires, which players have.
type Hires struct{ *ecs.Store[Hire] }

// Companion is the body of a player's companion, or zero.
func (s Hires) Companion(player ecs.Entity) ecs.Entity {
	if h := s.Get(player); h != nil {
		return h.Body
	}
	return 0
}

// Rescuing reports whether a player's companion is about to raise them.
func (s Hires) Rescuing(player ecs.Entity) bool {
	h := s.Get(player)
	return h != nil && h.RescueUntil != 0
}
