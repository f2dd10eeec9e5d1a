package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// perform carries out one action of a cast. An earlier one may have killed or
// moved its target, so each is tried against the zone as it now is.
func (z *Zone) perform(action spell.Action, ability *spell.Ability, from source) {
	caster := from.Entity
	switch a := action.(type) {
	case spell.Damage:
		z.hurt(ecs.Entity(a.Target), hit{From: from, Ability: ability.ID, Amount: a.Amount, Direct: true, Critical: a.Critical})
	case spell.Heal:
		z.heal(ecs.Entity(a.Target), a.Amount, ability.ID, from)
	case spell.Enchant:
		z.bestow(ecs.Entity(a.Target), a.Aura, from)
	case spell.Adjust:
		z.shift(ecs.Entity(a.Target), a, ability.ID, from)
	case spell.Proxy:
		if target, ok := (scene{z}).Fighter(a.Target); ok {
			z.drop(caster, z.defs.Abilities.Get(a.Ability), target, a.Depth)
		}
	case spell.Shove:
		z.shove(ecs.Entity(a.Target), a, caster)
	case spell.Interrupt:
		if target := ecs.Entity(a.Target); z.exposed(target) {
			z.interrupt(target, caster)
		}
	case spell.Taunt:
		z.taunt(ecs.Entity(a.Target), caster)
	case spell.Teleport:
		if z.fits(caster, a.To) {
			z.moveTo(caster, a.To, 0)
		}
	case spell.Summon:
		z.summon(caster, a.Creature, a.Count-z.countSummons(caster, a.Creature), a.Duration)
	case spell.Taxi:
		z.taxi(caster)
	case spell.Revive:
		z.revive(ecs.Entity(a.Target), a.Percent, from)
	case spell.Credit:
		z.deed(caster, quest.Credit, a.Token)
	}
}

// exposed reports whether something harmful can touch e.
func (z *Zone) exposed(e ecs.Entity) bool { return z.alive(e) && !z.immune.Has(e) }

func (z *Zone) bestow(e ecs.Entity, a spell.Aura, from source) {
	if !z.alive(e) || a.Harmful && !z.exposed(e) {
		return
	}
	z.enchant(e, a, from)
	switch a.Kind {
	case spell.KindStun:
		z.interrupt(e, from.Entity)
		z.tell(e, wire.Bad, "You are stunned!")
	case spell.KindRoot:
		z.tell(e, wire.Bad, "You are held fast!")
	case spell.KindSlow:
		z.tell(e, wire.Bad, "You are slowed.")
	default:
		if !a.Harmful {
			z.tell(e, wire.Good, "You gain %s.", z.abilityName(a.Ability))
		}
	}
	if a.Harmful {
		z.provoke(e, from.Entity, 0)
	}
}

func (z *Zone) shift(e ecs.Entity, a spell.Adjust, ability string, from source) {
	switch {
	case a.Vital == stats.Health && a.Amount < 0:
		z.hurt(e, hit{From: from, Ability: ability, Amount: -a.Amount, Piercing: true})
	case a.Amount < 0 && z.exposed(e), a.Amount > 0 && z.alive(e):
		z.adjust(e, a.Vital, a.Amount)
	}
}

func (z *Zone) shove(e ecs.Entity, a spell.Shove, by ecs.Entity) {
	if !z.exposed(e) || a.Dir == wire.NoDir {
		return
	}
	z.provoke(e, by, 0)
	from := z.bodies.Get(e).At
	to := from
	for i := 0; i < a.Tiles && z.fits(e, to.Step(a.Dir)); i++ {
		to = to.Step(a.Dir)
	}
	if to != from {
		z.interrupt(e, by)
		z.moveTo(e, to, 0)
	}
}

func (z *Zone) taunt(e, by ecs.Entity) {
	if c := z.creatures.Get(e); c != nil && z.exposed(e) && z.foes(e, by) {
		z.provoke(e, by, 0)
		c.Mind.Taunt(z.Now(), z.bodies.Get(e).At, wire.EntityID(by))
	}
}

// foes reports whether two bodies are on different sides.
func (z *Zone) foes(a, b ecs.Entity) bool {
	return z.bodies.Has(a) && z.bodies.Has(b) && z.hostile(a) != z.hostile(b)
}
