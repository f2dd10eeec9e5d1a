package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Trader is one player's side of a trade. Their partner has one too.
type Trader struct {
	With     ecs.Entity
	WithName string // for when they have left
	Since    wire.Tick
	Revision int // the same on both sides
	// Items describes what is offered, as the partner was shown it. The items stay in the bag.
	Items     []record.Item `json:",omitzero"`
	Gold      int           `json:",omitzero"`
	Confirmed bool          `json:",omitzero"`
}
