package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/spell"
	"example.com/undercroft/game/wire"
)

// scene shows the zone to the caster.
type scene struct{ *Zone }

func (s scene) Fighter(id wire.EntityID) (spell.Fighter, bool) {
	e := ecs.Entity(id)
	f := s.figures.Get(e)
	if f == nil {
		return spell.Fighter{}, false
	}
	fighter := spell.Fighter{ID: id, Side: spell.Dungeon, At: s.bodies.Get(e).At, Stats: f.Values, Dead: !s.alive(e)}
	if s.players.Has(e) {
		fighter.Side = spell.Delvers
	}
	return fighter, true
}

func (s scene) Near(p wire.Point, within int) (fighters []spell.Fighter) {
	for _, entry := range s.around(p, within, nil) {
		if fighter, ok := s.Fighter(entry.ID); ok {
			fighters = append(fighters, fighter)
		}
	}
	return fighters
}

func (s scene) Sees(from, to wire.Point) bool { return s.sees(from, to) }

// sharesCooldown reports whether an ability waits for, and starts, the shared
// cooldown. Creatures keep a rhythm of their own instead.
func (z *Zone) sharesCooldown(e ecs.Entity, ability *spell.Ability) bool {
	return z.players.Has(e) && ability.ID != z.defs.Player.Attack
}

func (z *Zone) readyAt(e ecs.Entity, ability *spell.Ability) wire.Tick {
	c := z.cooldowns.Get(e)
	if z.sharesCooldown(e, ability) {
		return max(c.ReadyAt[ability.ID], c.SharedAt)
	}
	return c.ReadyAt[ability.ID]
}

// consider asks the rules whether e could cast an ability now.
func (z *Zone) consider(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error) {
	caster, _ := scene{z}.Fighter(wire.EntityID(e))
	return spell.Begin(z.Now(), spell.Attempt{
		Ability: ability, Caster: caster, Selected: wire.EntityID(selected), ReadyAt: z.readyAt(e, ability),
	}, scene{z})
}

// cast is the one way in which players and creatures use an ability.
func (z *Zone) cast(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) error {
	cast, err := z.consider(e, ability, selected)
	if err != nil {
		return err
	}
	c, target := z.cooldowns.Get(e), ecs.Entity(cast.Target)
	c.ReadyAt[ability.ID] = z.Now() + ability.Cooldown
	if z.sharesCooldown(e, ability) {
		c.SharedAt = z.Now() + z.defs.Combat.SharedCooldown
	}
	z.refresh(e)
	z.face(e, z.bodies.Get(e).At.Toward(z.bodies.Get(target).At))
	if p := z.players.Get(e); p != nil && ability.Aim == spell.AtEnemy {
		p.Target, p.Attacking = target, true
		z.endSafety(e)
	}
	z.report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "cast", Other: cast.Target, Detail: ability.ID})

	caster, _ := scene{z}.Fighter(wire.EntityID(e))
	for _, action := range z.defs.Combat.Land(ability, cast, caster, scene{z}, &z.dice.Combat) {
		z.perform(action, ability, z.sourceOf(e))
	}
	return nil
}

// perform carries out one action. An earlier one may have killed its target.
func (z *Zone) perform(action spell.Action, ability *spell.Ability, from source) {
	switch a := action.(type) {
	case spell.Damage:
		z.hurt(ecs.Entity(a.Target), hit{From: from, Ability: ability.ID, Amount: a.Amount, Direct: true, Critical: a.Critical})
	case spell.Heal:
		z.heal(ecs.Entity(a.Target), a.Amount, ability, from)
	case spell.Enchant:
		target := ecs.Entity(a.Target)
		if !z.alive(target) || a.Aura.Harmful && z.immune.Has(target) {
			return
		}
		z.enchant(target, a.Aura, from)
		if a.Aura.Harmful {
			z.provoke(target, from.Entity, 0)
		} else {
			z.tell(target, wire.Good, "You gain %s.", ability.Name)
		}
	}
}
