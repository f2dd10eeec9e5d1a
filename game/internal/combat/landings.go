package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Landings decides whom casts hit, who has dodged or blocked them, and whether a
// heavy one has failed.
//
// A player sees an attack, and their step arrives, a round trip late. So one who is
// caught by a wind-up is judged again when their grace is over, and nobody else waits.
type Landings struct {
	Pack      *content.Pack
	World     *ecs.World
	Clock     state.Clock
	Dice      *dice.Dice
	Out       *outbox.Outbox
	Healths   state.Healths
	Players   state.Players
	Pending   *ecs.Store[state.Pending]
	Deeds     state.Deeds
	Occasions state.Occasions
	Scene     *Scene
	Book      *Book
	Effects   *Effects
	Openings  *Openings
	Log       *Log
	Terrain   Terrain
}

// grace is how long an attack that could be dodged waits for a fighter.
func (s *Landings) grace(id wire.EntityID) wire.Tick {
	if p := s.Players.Get(ecs.Entity(id)); p != nil {
		return p.Grace()
	}
	return 0
}

// land lands a cast that is no shot. Warned lists those who stood in it when it was drawn.
func (s *Landings) land(e ecs.Entity, ability *spell.Ability, cast spell.Cast, warned []ecs.Entity) {
	caster, _ := s.Scene.origin(e, &cast)
	contact := s.Pack.Combat.Find(ability, &cast, caster, s.Scene)
	s.creditDodges(e, ability, &cast, warned, contact)
	var late []state.Reprieve
	if ability.CastTime > 0 && ability.Hostile() && !ability.Shared {
		contact.Struck = slices.DeleteFunc(contact.Struck, func(f spell.Fighter) bool {
			grace, player := s.grace(f.ID), ecs.Entity(f.ID)
			if grace > 0 {
				late = append(late, state.Reprieve{Player: player, Until: s.Clock.Now() + grace, Warned: slices.Contains(warned, player)})
			}
			return grace > 0
		})
	}
	result := s.apply(e, ability, cast, contact)
	if late == nil {
		s.Openings.settle(e, ability, &cast, result)
		return
	}
	pending := s.World.Spawn()
	if e != 0 {
		state.Adopt(s.World, e, pending)
	}
	slices.SortStableFunc(late, func(a, b state.Reprieve) int { return int(a.Until - b.Until) })
	s.Pending.Add(pending, state.Pending{Cast: cast, Players: late, Result: result})
	s.Clock.After(late[0].Until-s.Clock.Now(), pending, state.AlarmGrace)
}

// Rejudge hits those whose grace is over, if the cast would still catch them.
func (s *Landings) Rejudge(pending ecs.Entity) {
	e, p := s.World.Parent(pending), *s.Pending.Get(pending)
	ability := s.Pack.Abilities.Get(p.Ability)
	for len(p.Players) > 0 && p.Players[0].Until <= s.Clock.Now() {
		due := p.Players[0]
		p.Players = p.Players[1:]
		caster, _ := s.Scene.origin(e, &p.Cast)
		contact := s.Pack.Combat.Find(ability, &p.Cast, caster, s.Scene)
		contact.Struck = slices.DeleteFunc(contact.Struck, func(f spell.Fighter) bool { return ecs.Entity(f.ID) != due.Player })
		contact.Late = true
		if due.Warned {
			s.creditDodges(e, ability, &p.Cast, []ecs.Entity{due.Player}, contact)
		}
		if len(contact.Struck) > 0 {
			p.Result = p.Result.And(s.apply(e, ability, p.Cast, contact))
		}
	}
	if len(p.Players) > 0 {
		*s.Pending.Get(pending) = p
		s.Clock.After(p.Players[0].Until-s.Clock.Now(), pending, state.AlarmGrace)
		return
	}
	s.World.Despawn(pending)
	s.Openings.settle(e, ability, &p.Cast, p.Result)
}

// apply has a cast do what it does to those whom it has found.
func (s *Landings) apply(e ecs.Entity, ability *spell.Ability, cast spell.Cast, contact spell.Contact) spell.Result {
	caster, from := s.Scene.origin(e, &cast)
	outcome := s.Pack.Combat.Land(ability, cast, caster, contact, s.Scene, s.Dice)
	for _, run := range outcome.Runs {
		s.Out.Effects = append(s.Out.Effects, outbox.EffectRun{Kind: string(run.Kind), Targets: run.Targets})
	}
	for _, blocker := range outcome.Blockers {
		s.Openings.block(ecs.Entity(blocker), ability, from)
	}
	switch {
	case ability.Implicit, cast.Depth > 0: // the player did not ask for it
	case cast.Flies() && len(contact.Struck) == 0:
		s.Out.Tell(e, wire.Plain, "Your %s misses.", ability.Name)
	case len(outcome.Actions)+len(outcome.Blockers) == 0:
		s.Out.Tell(e, wire.Plain, "Your %s finds nothing to work on.", ability.Name)
	}
	if cast.Depth == 0 && cast.Cause == nil { // first, so that it is counted before a taxi takes the caster away
		s.Deeds.Raise(e, quest.Cast, s.Book.nominal(e, ability.ID))
	}
	if cast.Cause == nil && !contact.Late && !ability.Implicit {
		s.Occasions.RaiseBy(state.Means{Ability: ability.ID, Aim: cast.Aimed}, e, trigger.Cast, ecs.Entity(cast.Target))
	}
	s.Effects.Perform(outcome.Actions, ability.ID, from)
	if ability.Smashes() && !contact.Late {
		s.Terrain.Touch(ability.Footprint(&cast, caster, s.Scene), terrain.Blow, from)
	}
	return outcome.Result
}

// creditDodges notes who was warned of a cast, and has not been found by it.
func (s *Landings) creditDodges(e ecs.Entity, ability *spell.Ability, cast *spell.Cast, warned []ecs.Entity, contact spell.Contact) {
	for _, player := range warned {
		if !s.Healths.Alive(player) || contact.Has(wire.EntityID(player)) {
			continue
		}
		_, from := s.Scene.origin(e, cast)
		s.Log.publish(player, from, 0, wire.CombatEvent{Kind: wire.CombatDodge, Ability: ability.Name, Class: ability.Class()})
		if s.Scene.Board.Duellist(from.Entity) == 0 || from.Entity == player { // a friend's blow counts for no quest
			s.Deeds.Raise(player, quest.Dodge, "")
		}
		s.Occasions.Raise(player, trigger.Dodge, e)
		if cast.Flies() {
			s.Occasions.Raise(player, trigger.DodgeShot, e)
		}
	}
}
