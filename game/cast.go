package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// maxWindups bounds the casts under way that occupy no caster, since a proxy
// over an area can lead to many.
const maxWindups = 512

// sharesCooldown reports whether an ability waits for, and starts, the shared
// cooldown. Creatures keep a rhythm of their own instead.
func (z *Zone) sharesCooldown(e ecs.Entity, ability *spell.Ability) bool {
	return z.players.Has(e) && !z.isAttack(e, ability.ID)
}

func (z *Zone) readyAt(e ecs.Entity, ability *spell.Ability) wire.Tick {
	c := z.cooldowns.Get(e)
	if z.sharesCooldown(e, ability) {
		return max(c.ReadyAt[ability.ID], c.SharedAt)
	}
	return c.ReadyAt[ability.ID]
}

func (z *Zone) attempt(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) spell.Attempt {
	return spell.Attempt{Ability: ability, Caster: z.fighter(e), Selected: wire.EntityID(selected), ReadyAt: z.readyAt(e, ability)}
}

// cast uses an ability, if the rules allow it.
func (z *Zone) cast(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) error {
	cast, err := spell.Begin(z.Now(), z.attempt(e, ability, selected), scene{z})
	if err == nil {
		z.begin(e, ability, cast)
	}
	return err
}

// begin pays for a cast that has been allowed, and sets it going. Players and
// creatures alike come through here.
func (z *Zone) begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast) {
	c := z.cooldowns.Get(e)
	c.ReadyAt[ability.ID] = z.Now() + z.defs.Combat.Cooldown(ability, z.figures.Get(e).Values)
	if z.sharesCooldown(e, ability) {
		c.SharedAt = z.Now() + z.defs.Combat.SharedCooldown
	}
	z.pay(e, ability, -1)
	z.face(e, cast.Facing)
	if p := z.players.Get(e); p != nil {
		if target := ecs.Entity(cast.Target); ability.Hostile() {
			if z.endSafety(e); z.hostile(target) {
				p.Target, p.Attacking, z.stirring = target, true, true
			}
		}
		if ability.CastTime > 0 {
			p.Queue = nil // a step that was waiting would cut the cast short
		}
	}
	if w := z.launch(e, ability, cast); w != 0 {
		z.casting.Add(e, casting{w})
	}
	z.show(e)
}

// pay takes an ability's cost, or with a positive sign gives it back.
func (z *Zone) pay(e ecs.Entity, ability *spell.Ability, sign int) {
	for vital, amount := range ability.Cost {
		if vital == stats.Health && sign < 0 {
			z.health.Get(e).Value -= amount
		} else {
			z.adjust(e, vital, sign*amount)
		}
	}
}

// launch lands a cast at once, or returns its wind-up if it takes time.
func (z *Zone) launch(e ecs.Entity, ability *spell.Ability, cast spell.Cast) ecs.Entity {
	cast = z.makeFair(e, ability, cast)
	z.report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "cast", Other: cast.Target, Detail: ability.ID})
	if ability.CastTime == 0 {
		z.land(e, ability, cast)
		return 0
	}
	child := z.world.Spawn()
	w := z.windups.Add(child, windup{Cast: cast, Harms: ability.Hostile() && z.hostile(e)})
	z.adopt(e, child)
	z.after(cast.Land-z.Now(), child, alarmLand)
	z.chalk(child, w)
	return child
}

// drop casts an ability at a target without occupying the caster.
func (z *Zone) drop(e ecs.Entity, ability *spell.Ability, target spell.Fighter, depth int) {
	if z.windups.Len() < maxWindups && len(z.out.Effects) < maxWindups {
		cast := spell.Point(z.Now(), ability, z.fighter(e), target, scene{z})
		cast.Depth = depth
		z.launch(e, ability, cast)
	}
}

func (z *Zone) land(e ecs.Entity, ability *spell.Ability, cast spell.Cast) {
	outcome := z.defs.Combat.Land(ability, cast, z.fighter(e), scene{z}, &z.dice.Combat)
	for _, run := range outcome.Runs {
		z.out.Effects = append(z.out.Effects, EffectRun{Kind: string(run.Kind), Targets: run.Targets})
	}
	if len(outcome.Actions) == 0 {
		z.tell(e, wire.Plain, "Your %s finds nothing to work on.", ability.Name)
	}
	if cast.Depth == 0 { // first, so that it is counted before a taxi takes the caster away
		z.deed(e, quest.Cast, z.nominal(e, ability.ID))
	}
	from := z.sourceOf(e)
	for _, action := range outcome.Actions {
		z.perform(action, ability, from)
	}
}
