package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Graves is those that one player finds on the floor. They are no bodies, and block nothing.
type Graves struct{ List []Grave }

// Grave is one of a player's Graves.
type Grave struct {
	record.Grave
	At      wire.Point
	Noticed bool `json:",omitzero"` // it has been in their sight

	Shown wire.Trace `json:"-"` // once a view has had it
}

// Graveyard is what all the graves of a floor have in common.
type Graveyard struct {
	Spots []wire.Point `json:",omitzero"` // where they lie, once anyone has had one
	Woken []int64      `json:",omitzero"` // those whose ghosts have risen since the floor last began
	Risen Risen        `json:",omitzero"`
}

// Risen is the ghost that is up. There is one at most.
type Risen struct {
	Ghost ecs.Entity
	Grave int64
	Waker wire.CharacterID
	Prize record.Item
}
