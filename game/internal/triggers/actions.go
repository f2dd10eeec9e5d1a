package triggers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Caster casts abilities with no checks and no cost.
type Caster interface {
	// CastFree casts one for a fighter, at a target or else a place.
	CastFree(e ecs.Entity, ability *spell.Ability, target ecs.Entity, at wire.Point, depth int)
	// CastFrom casts one that has no caster, at a target or on some tiles.
	CastFrom(cause spell.Cause, ability *spell.Ability, target ecs.Entity, tiles []wire.Point)
}

// Actions does what triggers that have fired say, at once or in time.
type Actions struct {
	Pack    *content.Pack
	World   *ecs.World
	Clock   state.Clock
	Script  *state.Script
	Bodies  state.Bodies
	Stats   *ecs.Store[state.Stats]
	Healths state.Healths
	Players state.Players
	Delayed *ecs.Store[state.Delayed]
	Places  *Places
	Spots   *Spots
	Caster  Caster

	Creatures   state.Creatures
	Adventurers state.Adventurers
}

func (s *Actions) perform(t *trigger.Trigger, o state.Occasion) {
	defer s.Script.Follow(o.Depth + 1)()
	cause := s.cause(o)
	if t.Ability != "" {
		s.cast(s.Pack.Abilities.Get(t.Ability), o, cause)
	}
	for i := range t.Do {
		switch step := &t.Do[i]; {
		case step.After == 0:
			s.take(step, o, cause)
		case s.Delayed.Len() < trigger.MaxDelayed:
			s.delay(state.Delayed{Trigger: t.ID, Step: i, Occasion: o, Cause: cause}, step.After)
		}
	}
}

// delay keeps a step for later. A player's goes with them if they leave.
func (s *Actions) delay(d state.Delayed, after wire.Tick) {
	e := s.World.Spawn()
	s.Delayed.Add(e, d)
	s.Clock.After(after, e, state.AlarmTrigger)
	if s.Players.Has(d.Occasion.Owner) {
		state.Adopt(s.World, d.Occasion.Owner, e)
	}
}

// Resume takes a step whose time has come, unless its phase is over.
func (s *Actions) Resume(e ecs.Entity) {
	d := *s.Delayed.Get(e)
	s.World.Despawn(e)
	t := s.Pack.Triggers[d.Trigger]
	if t.Phase != 0 && t.On != trigger.Death && t.On != trigger.Reset && s.Creatures.Memory(d.Occasion.Owner).Phase != t.Phase {
		return
	}
	defer s.Script.Follow(d.Occasion.Depth + 1)()
	s.take(&t.Do[d.Step], d.Occasion, d.Cause)
}

// cause stands in for a caster, where an owner is no fighter or does not outlive its
// trigger. A player who sets a room or a fixture off answers for what it does.
func (s *Actions) cause(o state.Occasion) spell.Cause {
	cause := spell.Cause{At: o.At, Keeper: wire.EntityID(s.Creatures.Keeper(o.Owner))}
	if p := s.Places.of(o); p != nil {
		cause.Name = p.name
	} else {
		cause.Name, cause.At = phrase.An(s.Bodies.Get(o.Owner).Name), s.Bodies.At(o.Owner)
	}
	if now := s.Stats.Get(o.Owner); now != nil {
		cause.Stats = now.Values
	} else if p := s.Players.Get(o.Other); p != nil && o.On != trigger.Time {
		cause.Player = p.Record.ID
	}
	if s.Adventurers.Master(o.Owner) != 0 {
		cause.Player = state.NoPlayer
	}
	return cause
}

func (s *Actions) take(step *trigger.Step, o state.Occasion, cause spell.Cause) {
	ability := s.Pack.Abilities.Get(step.Casts)
	if step.At == "" {
		s.cast(ability, o, cause)
		return
	}
	switch tiles := s.Spots.tiles(step.At, o); {
	case len(tiles) == 0:
	case s.Healths.Alive(o.Owner) && (ability.Area != nil || ability.Projectile != nil):
		for _, tile := range tiles {
			s.Caster.CastFree(o.Owner, ability, 0, tile, 1)
		}
	case ability.Area == nil && !ability.Has(spell.Spawns):
		cause.At = tiles[0]
		s.Caster.CastFrom(cause, ability, 0, slices.Clone(tiles))
	default:
		for _, cause.At = range tiles { // what spreads from an origin does so from each tile
			s.Caster.CastFrom(cause, ability, 0, nil)
		}
	}
}

// cast aims at the other party, but for a fighter's ability that is no attack.
func (s *Actions) cast(ability *spell.Ability, o state.Occasion, cause spell.Cause) {
	switch {
	case !s.Players.Has(o.Owner) && !s.Healths.Alive(o.Owner):
		s.Caster.CastFrom(cause, ability, o.Other, nil)
	case ability.Hostile():
		s.Caster.CastFree(o.Owner, ability, o.Other, o.At, 1)
	default:
		s.Caster.CastFree(o.Owner, ability, o.Owner, s.Bodies.At(o.Owner), 1)
	}
}
