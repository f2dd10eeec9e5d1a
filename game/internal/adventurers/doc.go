// Package adventurers plays the fighters that have a build and no person, on either side,
// and keeps those that players have hired as companions.
//
// An adventurer is a creature, so it is hurt, hated and killed as any other. It steps and
// casts by the same rules as a player, through the interfaces that the package declares.
// Of a player's state the package changes only their Hire, and the gold that it costs.
package adventurers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Mover walks bodies, and puts them elsewhere.
type Mover interface {
	Step(e ecs.Entity, dir wire.Dir, pace wire.Tick) bool
	Jump(e ecs.Entity, to wire.Point)
}

// Caster uses abilities.
type Caster interface {
	Aim(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error)
	Begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast, spends ecs.Entity)
}

// Spawner brings adventurers into the zone and takes them out.
type Spawner interface {
	SpawnAdventurer(build record.Adventurer, post state.Post, as wire.ActorKind) ecs.Entity
	Rebuild(e ecs.Entity, build record.Adventurer)
	Dismiss(e ecs.Entity)
}

// Purses changes players' gold.
type Purses interface {
	Add(e ecs.Entity, gold int, why record.Cause)
}
