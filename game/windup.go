package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// windup is a cast that has yet to land. It is an entity of its own, a child of
// its caster, with a timer.
type windup struct {
	spell.Cast
	Harms  bool         // players
	Warned []ecs.Entity `json:",omitzero"` // the players who stood in it when it was drawn
	Spends ecs.Entity   `json:",omitzero"` // the consumable that casts it
}

// threatens reports whether the wind-up would harm a player who stood in it.
func (w *windup) threatens(player ecs.Entity) bool {
	return w.Harms && !w.Spares(wire.EntityID(player))
}

// casting marks a fighter who is occupied with a wind-up.
type casting struct{ Windup ecs.Entity }

// finish lands a wind-up whose time has come.
func (z *Zone) finish(child ecs.Entity) {
	e, w := z.world.Parent(child), *z.windups.Get(child)
	ability := z.defs.Abilities.Get(w.Ability)
	z.unwind(child)
	if w.Spends != 0 {
		if !z.world.Linked(e, w.Spends) || z.stranded(e, ability) { // it may have been dropped or sold meanwhile
			return
		}
		z.spend(e, w.Spends)
	}
	for _, player := range w.Warned {
		if z.alive(player) && !slices.Contains(w.Tiles, z.bodies.Get(player).At) {
			z.deed(player, quest.Dodge, "")
			z.occasion(player, loot.OnDodge, e)
		}
	}
	z.land(e, ability, w.Cast)
}

// unwind ends a wind-up without landing it.
func (z *Zone) unwind(child ecs.Entity) {
	e := z.world.Parent(child)
	if c := z.casting.Get(e); c != nil && c.Windup == child {
		z.casting.Remove(e)
	}
	z.rubOut(child, z.windups.Get(child))
	z.world.Despawn(child)
	z.show(e)
}

// underWay is the ability that e is occupied with, and its wind-up, if any.
func (z *Zone) underWay(e ecs.Entity) (*spell.Ability, ecs.Entity) {
	c := z.casting.Get(e)
	if c == nil {
		return nil, 0
	}
	return z.defs.Abilities.Get(z.windups.Get(c.Windup).Ability), c.Windup
}

// interrupt cuts e's cast short, if it can be. What it cost is lost.
func (z *Zone) interrupt(e, by ecs.Entity) {
	ability, child := z.underWay(e)
	if ability == nil || !ability.Interruptible {
		return
	}
	z.unwind(child)
	z.report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "interrupted", Other: wire.EntityID(by), Detail: ability.ID})
	z.tell(e, wire.Bad, "Your %s is interrupted.", ability.Name)
	z.tell(by, wire.Good, "You interrupt %s's %s.", z.the(e), ability.Name)
}

// abandon ends a player's cast because they have moved. Getting out of the way
// is always right, so it costs nothing.
func (z *Zone) abandon(e ecs.Entity) {
	if ability, child := z.underWay(e); ability != nil {
		z.unwind(child)
		z.pay(e, ability, +1)
		delete(z.cooldowns.Get(e).ReadyAt, ability.ID)
	}
}

// chalk draws a wind-up's area on the ground.
func (z *Zone) chalk(child ecs.Entity, w *windup) {
	if len(w.Tiles) > 0 {
		for entry := range z.delvers.Within(w.Origin, wire.SightRadius) {
			if w.threatens(ecs.Entity(entry.ID)) && slices.Contains(w.Tiles, entry.At) {
				w.Warned = append(w.Warned, ecs.Entity(entry.ID))
			}
		}
		z.areas.Add(wire.EntityID(child), w.Origin)
		z.stirArea(w)
	}
}

func (z *Zone) rubOut(child ecs.Entity, w *windup) {
	if len(w.Tiles) > 0 {
		z.areas.Remove(wire.EntityID(child), w.Origin)
		z.stirArea(w)
	}
}

func (z *Zone) stirArea(w *windup) {
	for entry := range z.delvers.Within(w.Origin, 2*wire.SightRadius) {
		if slices.ContainsFunc(w.Tiles, z.eyes.From(entry.At).Has) {
			z.refresh(ecs.Entity(entry.ID))
		}
	}
}
