package combat

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Openings deals with attacks that are foiled: it tells of blocks, and staggers the
// owners of heavy attacks.
type Openings struct {
	Rules     *spell.Rules
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Immune    *ecs.Store[state.Immune]
	Occasions state.Occasions
	Scene     *Scene
	Effects   *Effects
	Log       *Log
	Threat    Threat
}

// block notes that e has stopped an attack.
func (s *Openings) block(e ecs.Entity, ability *spell.Ability, from state.Source) {
	attacker := from.Striker()
	s.Log.publish(e, from, 0, wire.CombatEvent{Kind: wire.CombatBlock, Ability: ability.Name, Class: ability.Class()})
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "blocked", Other: wire.EntityID(attacker), Detail: ability.ID})
	s.Out.Tell(e, wire.Good, "You block the %s.", ability.Name)
	if s.Scene.fighter(e).Blocking {
		s.Out.Tell(attacker, wire.Warning, "%s blocks your %s.", s.Bodies.Subject(e), ability.Name)
	} else {
		s.Out.Tell(attacker, wire.Warning, "%s blocks from the front. Get to its side.", s.Bodies.Subject(e))
	}
	s.Threat.Provoke(e, attacker, 0)
	s.Occasions.Raise(e, trigger.Block, attacker)
}

// settle staggers the owner of a heavy attack that was blocked, or hit nobody.
func (s *Openings) settle(e ecs.Entity, ability *spell.Ability, cast *spell.Cast, result spell.Result) {
	if result.Blocker != 0 || !result.Connected {
		s.foil(e, ability, ecs.Entity(cmp.Or(result.Blocker, cast.Target)))
	}
}

// foil notes that e's attack has come to nothing, by someone's doing.
func (s *Openings) foil(e ecs.Entity, ability *spell.Ability, by ecs.Entity) {
	if ability.Heavy {
		s.stagger(e, ability, by, s.Rules.StaggerTime)
	}
}

// stagger lays e open for a time, if the pack has a keyword for that.
func (s *Openings) stagger(e ecs.Entity, ability *spell.Ability, by ecs.Entity, lasts wire.Tick) {
	keyword := s.Rules.Keywords[s.Rules.Stagger]
	if keyword == nil || !s.Healths.Alive(e) || s.Immune.Has(e) {
		return
	}
	if c := s.Scene.Creatures.Get(e); c != nil && !s.Scene.Board.MayHarm(by, e) {
		by = ecs.Entity(c.Mind.Target)
	}
	from, fighter := state.Source{Name: ability.Name}, s.Scene.fighter(e)
	if s.Scene.Board.MayHarm(by, e) {
		from = s.Bodies.Source(by)
	}
	s.Effects.addAura(e, keyword.Aura(ability.ID, 0, lasts, fighter.Steadfast), from)
	if fighter.Has(keyword.ID) {
		return
	}
	s.Log.publish(e, from, 0, wire.CombatEvent{Kind: wire.CombatStagger, Ability: ability.Name})
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "staggered", Other: wire.EntityID(from.Entity), Detail: ability.ID})
	if s.Bodies.Hostile(e) {
		s.Out.TellOthers(e, wire.Good, "%s staggers: strike now!", s.Bodies.Subject(e))
	}
	s.Occasions.Raise(from.Entity, trigger.Stagger, e)
}
