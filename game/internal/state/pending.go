package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Pending is a cast that has landed, and waits for the steps of some players whose
// links are slow. It is an entity of its own, a child of its caster if it has one.
type Pending struct {
	spell.Cast
	Players []Reprieve
	Result  spell.Result // so far
}

// Reprieve is one player's wait to be judged again.
type Reprieve struct {
	Player ecs.Entity
	Until  wire.Tick
	Warned bool `json:",omitzero"` // they stood in it when it was drawn
}
