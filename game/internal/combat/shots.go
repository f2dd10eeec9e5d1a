package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Shots flies projectiles. One stays a wind-up for all its flight, so it counts towards
// their limit, and ends with its caster.
type Shots struct {
	Pack     *content.Pack
	World    *ecs.World
	Clock    state.Clock
	Casts    state.Windups
	Scene    *Scene
	Windups  *Windups
	Landings *Landings
	Openings *Openings
}

// fly moves a shot on as far as it is due. At each move it meets whoever has stepped
// onto the tile that it leaves, and then whoever is on the next. It waits out a
// player's grace before it hits them, and afterwards makes up the time.
func (s *Shots) fly(windup ecs.Entity) {
	e, w := s.World.Parent(windup), s.Casts.Get(windup)
	ability := s.Pack.Abilities.Get(w.Ability)
	caster, _ := s.Scene.origin(e, &w.Cast)
	for ; w.Enters(w.Flown) <= s.Clock.Now(); w.Flown++ {
		for i := max(0, w.Flown-1); i < min(w.Flown+1, len(w.Tiles)); i++ {
			victim, met := s.Pack.Combat.Meets(ability, &w.Cast, i, caster, s.Scene)
			if !met {
				continue
			}
			if grace := s.Landings.grace(victim.ID); grace > 0 && w.Awaited != victim.ID {
				w.Awaited = victim.ID
				s.Clock.After(grace, windup, state.AlarmLand)
				return
			}
			s.stop(windup, i+1, victim)
			return
		}
		if w.Flown == len(w.Tiles) {
			s.stop(windup, w.Flown)
			return
		}
		w.Awaited = 0
	}
	s.Clock.After(w.Enters(w.Flown)-s.Clock.Now(), windup, state.AlarmLand)
}

// stop ends a shot that has flown over some tiles.
func (s *Shots) stop(windup ecs.Entity, flown int, struck ...spell.Fighter) {
	e, w := s.World.Parent(windup), *s.Casts.Get(windup)
	ability, contact := s.Pack.Abilities.Get(w.Ability), spell.Contact{Struck: struck}
	s.Windups.Cancel(windup)
	w.Tiles = append([]wire.Point(nil), w.Tiles[:flown]...)
	s.Landings.creditDodges(e, ability, &w.Cast, w.Warned, contact)
	s.Openings.settle(e, ability, &w.Cast, s.Landings.apply(e, ability, w.Cast, contact))
}
