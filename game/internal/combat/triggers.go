package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
)

// Triggers casts what players' gear has for an occasion.
type Triggers struct {
	Pack      *content.Pack
	Clock     state.Clock
	Dice      *dice.Dice
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Cooldowns *ecs.Store[state.Cooldowns]
	Items     state.Items
	Caster    *Caster
}

// Fire handles one occasion. Each ability that it casts then rests for a tick at
// least, so triggers cannot set each other off for ever.
func (s *Triggers) Fire(o state.Occasion) {
	now := s.Clock.Now()
	for kind := range s.Items.Gear(o.Player) {
		for _, t := range kind.Triggers {
			if t.On != o.On || !s.Healths.Alive(o.Player) || now < s.Cooldowns.Get(o.Player).ReadyAt[t.Ability] || !s.Dice.Percent(t.Chance) {
				continue
			}
			ability, target, at := s.Pack.Abilities.Get(t.Ability), o.Other, o.At
			if !ability.Hostile() {
				target, at = o.Player, s.Bodies.At(o.Player)
			}
			s.Cooldowns.Get(o.Player).ReadyAt[t.Ability] = now + max(1, ability.Cooldown)
			s.Out.ViewChanged(o.Player)
			s.Caster.CastFree(o.Player, ability, target, at, 1)
		}
	}
}
