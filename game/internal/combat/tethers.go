package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// tetherBeat is how often a tether follows its ends.
const tetherBeat = 2

// Tethers keeps the wind-ups that bind their target until they land or are broken.
type Tethers struct {
	Pack     *content.Pack
	World    *ecs.World
	Clock    state.Clock
	Out      *outbox.Outbox
	Casts    state.Windups
	Scene    *Scene
	Auras    *Auras
	Windups  *Windups
	Openings *Openings
	Hires    state.Hires
}

// tie starts to watch a tether. Alone, its target can run; a player whose party or companion is at hand is
// held. A stranger does not count, or one could hold a player fast by standing by.
func (s *Tethers) tie(windup ecs.Entity, ability *spell.Ability) {
	e, w := s.World.Parent(windup), *s.Casts.Get(windup)
	s.Clock.Repeat(windup, tetherBeat, tetherBeat, state.Alarm{Kind: state.AlarmTether})
	target, _ := s.Scene.Fighter(w.Target)
	caster, from := s.Scene.origin(e, &w.Cast)
	party := slices.Collect(s.Scene.Players.PartyOf(ecs.Entity(target.ID)))
	if h := s.Hires.Get(ecs.Entity(target.ID)); h != nil && h.State == wire.CompanionFights && caster.At.Range(target.At) > 1 {
		party = append(party, h.Body)
	}
	helps := func(f spell.Fighter) bool {
		return slices.Contains(party, ecs.Entity(f.ID)) && !f.Dead() && s.Scene.Sees(f.At, target.At) && !s.Scene.Divided(caster, f)
	}
	if slices.ContainsFunc(s.Scene.Near(target.At, wire.SightRadius), helps) {
		s.Auras.Add(ecs.Entity(target.ID), spell.Hold(ability.ID, w.Land-s.Clock.Now()), from)
		s.Out.Tell(ecs.Entity(target.ID), wire.Warning, "%s holds you fast. A friend must step on its line!", ability.Name)
		s.Out.TellOthers(ecs.Entity(target.ID), wire.Warning, "%s holds %s. Step on its line!", ability.Name, s.Scene.Bodies.The(ecs.Entity(target.ID)))
	} else {
		s.Out.Tell(ecs.Entity(target.ID), wire.Warning, "%s binds you. Get away, or behind cover!", ability.Name)
	}
}

// Follow moves a tether's line with its ends, or breaks it.
func (s *Tethers) Follow(windup ecs.Entity) {
	e, w := s.World.Parent(windup), s.Casts.Get(windup)
	ability, target := s.Pack.Abilities.Get(w.Ability), ecs.Entity(w.Target)
	caster, _ := s.Scene.origin(e, &w.Cast)
	line, breaker := ability.Tethered(&w.Cast, caster, s.Scene)
	switch {
	case line == nil:
		s.Windups.Cancel(windup)
		s.Out.Tell(ecs.Entity(breaker), wire.Good, "You break the %s.", ability.Name)
		if ecs.Entity(breaker) != target {
			s.Out.Tell(target, wire.Good, "%s breaks the %s.", s.Scene.Bodies.Subject(ecs.Entity(breaker)), ability.Name)
		}
		s.Openings.foil(e, ability, ecs.Entity(breaker))
	case !slices.Equal(line, w.Tiles):
		s.Windups.areaChanged(w)
		w.Tiles = line
		s.Windups.areaChanged(w)
	}
}

// release frees whomever a tether holds, as it ends.
func (s *Tethers) release(caster ecs.Entity, w *state.Windup) {
	hold := spell.Hold(w.Ability, 0)
	s.Auras.removeIf(ecs.Entity(w.Target), func(a *state.Aura) bool { return a.Source.Entity == caster && hold.Renews(a.Aura, true) })
}
