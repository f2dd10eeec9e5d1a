package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// consume casts a consumable's ability. The item is spent when the cast lands,
// so one that is refused or cut short is kept.
func (z *Zone) consume(e, item ecs.Entity) {
	ability := z.defs.Abilities.Get(z.kindOfItem(item).Casts)
	try := z.attempt(e, ability, z.selected(e))
	try.ReadyAt = z.cooldowns.Get(e).ReadyAt[ability.ID] // a potion never waits for the shared cooldown
	cast, err := spell.Begin(z.Now(), try, scene{z})
	switch {
	case err != nil:
		z.tell(e, wire.Refused, "The %s %v.", z.kindOfItem(item).Name, err)
	case z.stranded(e, ability):
	case ability.CastTime == 0:
		z.spend(e, item)
		z.begin(e, ability, cast)
	default:
		z.begin(e, ability, cast)
		z.windups.Get(z.casting.Get(e).Windup).Spends = item
	}
}

// stranded reports whether an ability is a taxi that could not leave now, and
// tells the player why.
func (z *Zone) stranded(e ecs.Entity, ability *spell.Ability) bool {
	if !ability.Does(spell.KindTaxi) {
		return false
	}
	switch depth := z.nearestShrine(e); {
	case depth == 0:
		z.tell(e, wire.Refused, noShrine)
	case depth != z.spec.ID.Depth && z.state.Outage:
		z.tell(e, wire.Refused, shut)
	default:
		return false
	}
	return true
}

func (z *Zone) spend(e, item ecs.Entity) {
	z.deed(e, quest.Use, z.items.Get(item).Kind)
	z.destroy(item)
	z.gained(e)
}

// quaff drinks the smallest potion that would close the wound, or else the largest.
func (z *Zone) quaff(e ecs.Entity) {
	h, values := z.health.Get(e), z.figures.Get(e).Values
	best, bestHeals, wound := ecs.Entity(0), 0, h.Max-h.Value
	for item, kind := range z.carried(e) {
		if kind.Potion && kind.Casts != "" && kind.Level <= values.Level() {
			heals := healing(z.defs.Abilities.Get(kind.Casts), values)
			if best == 0 || bestHeals < wound && heals > bestHeals || heals >= wound && heals < bestHeals {
				best, bestHeals = item, heals
			}
		}
	}
	switch {
	case best == 0:
		z.tell(e, wire.Refused, "You have no potion.")
	case wound == 0:
		z.tell(e, wire.Refused, "You are unhurt, and keep the potion.")
	default:
		z.consume(e, best)
	}
}

func healing(a *spell.Ability, caster stats.Values) (total int) {
	for i := range a.Effects {
		if effect := &a.Effects[i]; effect.Kind == spell.KindHeal || effect.Kind == spell.KindHealOverTime {
			total += effect.Typical(caster)
		}
	}
	return total
}

func (z *Zone) countPotions(e ecs.Entity) (n int) {
	for _, kind := range z.carried(e) {
		if kind.Potion {
			n++
		}
	}
	return n
}
