package state

import (
	"iter"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Stats is a fighter's effective stats, and what its auras add up to.
type Stats struct {
	Values stats.Values
	spell.Condition
	Keywords  []string         `json:",omitzero"`
	OpenUntil wire.Tick        `json:",omitzero"` // when its ExtraDamage ends
	Shown     *wire.Conditions `json:"-"`
}

// Health is the vital that every fighter has.
type Health struct {
	Value, Max int
	HurtAt     wire.Tick
	Wounds     int `json:",omitzero"` // by how much a run has lowered Max
}

// Healths is the store of health.
type Healths struct{ *ecs.Store[Health] }

// Alive reports whether e is a fighter with health left.
func (s Healths) Alive(e ecs.Entity) bool {
	h := s.Get(e)
	return h != nil && h.Value > 0
}

// Cooldowns says when a fighter's abilities are next ready.
type Cooldowns struct {
	ReadyAt  map[string]wire.Tick
	SharedAt wire.Tick
}

// Immune halts every hit: a player who has just arrived, or an evading creature.
type Immune struct{}

// Shielded marks a fighter with shield auras, which hits meet before armour.
type Shielded struct{}

// Aura is a lasting effect. It is an entity of its own, a child of its bearer,
// with one timer: for its next pulse or, if it has no pulses, for its end.
type Aura struct {
	spell.Aura
	Source Source
	Until  wire.Tick
}

// Auras is the store of auras.
type Auras struct {
	*ecs.Store[Aura]
	every ecs.Query
}

// On yields the auras that e bears, oldest first.
func (s Auras) On(e ecs.Entity) iter.Seq2[ecs.Entity, *Aura] {
	return func(yield func(ecs.Entity, *Aura) bool) {
		for child := range s.every.In(ecs.ChildrenOf(e)).All() {
			if !yield(child, s.Get(child)) {
				return
			}
		}
	}
}

// Windup is a cast that has yet to land. It is an entity of its own, a child of
// its caster if it has one, with a timer.
type Windup struct {
	spell.Cast
	Harms    bool          // players
	Duellist ecs.Entity    `json:",omitzero"` // whose rivals it harms
	Warned   []ecs.Entity  `json:",omitzero"` // the players and companions who stood in it when it was drawn
	Spends   ecs.Entity    `json:",omitzero"` // the consumable that casts it
	Awaited  wire.EntityID `json:",omitzero"` // the player whose grace a shot is waiting out
	Chain    int           `json:",omitzero"` // how many triggers have led to it
	Shown    *wire.Windup  `json:"-"`         // as views have it, once one has
}

// Threatens reports whether the wind-up would harm a player who stood in it.
func (w *Windup) Threatens(player ecs.Entity) bool {
	return w.Harms && !w.Spares(wire.EntityID(player)) && !w.Cause.SparesDelver(wire.EntityID(player))
}

// Casting marks a fighter who is occupied with a wind-up.
type Casting struct{ Windup ecs.Entity }

// Windups is the store of wind-ups, and of the fighters whom they occupy.
type Windups struct {
	*ecs.Store[Windup]
	Casting *ecs.Store[Casting]
}

// Occupying is the wind-up that e is busy with, or zero and nil.
func (s Windups) Occupying(e ecs.Entity) (ecs.Entity, *Windup) {
	c := s.Casting.Get(e)
	if c == nil {
		return 0, nil
	}
	return c.Windup, s.Get(c.Windup)
}
