// Package minds has the systems that run creatures: where they appear, whom they
// hate, what they do in each step, and how a boss's fight goes.
//
// It changes creatures, their minds and encounters, whether a player counts as
// fighting, and which bosses a character has beaten. Creatures move and cast by
// the same rules as players, through the interfaces that it declares.
package minds

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Mover puts bodies on the floor, walks them, and takes them off.
type Mover interface {
	Place(e ecs.Entity, b state.Body)
	Step(e ecs.Entity, dir wire.Dir, pace wire.Tick) bool
	Face(e ecs.Entity, dir wire.Dir)
	Remove(e ecs.Entity)
}

// Vitals works out a fighter's stats, and fills its pools.
type Vitals interface {
	Recompute(e ecs.Entity)
	Fill(e ecs.Entity, values map[string]int)
}

// Caster uses abilities.
type Caster interface {
	Aim(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error)
	Advise(e ecs.Entity, ability *spell.Ability, foe ecs.Entity) (spell.Cast, bool)
	Begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast, spends ecs.Entity)
	Cast(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) error
	CastFree(e ecs.Entity, ability *spell.Ability, target ecs.Entity, at wire.Point, depth int)
}
