package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Caster uses abilities.
type Caster interface {
	AimItem(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error)
	Begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast, spends ecs.Entity)
}

// Shrines takes players to shrines.
type Shrines interface {
	// CanRecall reports whether a player could leave for one now, and tells them if not.
	CanRecall(e ecs.Entity) bool
}

// Consumables casts the abilities of potions, scrolls and the like.
type Consumables struct {
	Abilities *content.Index[spell.Ability]
	World     *ecs.World
	Board     *board.Board
	Out       *outbox.Outbox
	Players   state.Players
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Items     state.Items
	Deeds     state.Deeds
	Mint      *Mint
	Bags      *Bags
	Caster    Caster
	Shrines   Shrines
}

// consume casts a consumable's ability. The item is spent when the cast lands,
// so one that is refused or cut short is kept.
func (c *Consumables) consume(e, item ecs.Entity) {
	it := c.Items.Instance(item)
	ability := c.Abilities.Get(it.Casts)
	cast, err := c.Caster.AimItem(e, ability, c.Board.Target(e, c.Players.Get(e)))
	switch {
	case err != nil:
		c.Out.Refuse(e, spell.CodeOf(err), "The %s %v.", it.Name, err)
	case c.wasted(e, ability):
	case ability.CastTime == 0:
		c.useUp(e, item)
		c.Caster.Begin(e, ability, cast, 0)
	default:
		c.Caster.Begin(e, ability, cast, item)
	}
}

// wasted reports whether an ability is a taxi that could not leave now, or would
// only mend someone who has no wounds. If so, it tells them.
func (c *Consumables) wasted(e ecs.Entity, ability *spell.Ability) bool {
	if len(ability.Effects) == 1 && ability.Has(spell.Mends) && c.Healths.Get(e).Wounds == 0 {
		c.Out.Refuse(e, wire.RefusedNotNeeded, "You have no wounds to mend, and keep it.")
		return true
	}
	return ability.Has(spell.Recalls) && !c.Shrines.CanRecall(e)
}

// Spend uses an item up as its cast lands, and reports whether it could. It may
// have been dropped or sold meanwhile.
func (c *Consumables) Spend(e, item ecs.Entity, ability *spell.Ability) bool {
	if !c.World.Linked(e, item) || c.wasted(e, ability) {
		return false
	}
	c.useUp(e, item)
	return true
}

func (c *Consumables) useUp(e, item ecs.Entity) {
	c.Deeds.Raise(e, quest.Use, c.Items.Get(item).Kind)
	c.Bags.moved(e, item, record.Lost, record.Cause{How: record.Use})
	c.Mint.destroy(item)
}

// Quaff drinks the smallest potion that would close the wound, or else the largest.
func (c *Consumables) Quaff(e ecs.Entity) {
	h, values := c.Healths.Get(e), c.Stats.Get(e).Values
	best, bestHeals, wound := ecs.Entity(0), 0, h.Max-h.Value
	for item, it := range c.Items.Carried(e) {
		if it.Potion && it.Casts != "" && it.Level <= c.Players.Record(e).Level {
			heals := c.Abilities.Get(it.Casts).Healing(values)
			if best == 0 || bestHeals < wound && heals > bestHeals || heals >= wound && heals < bestHeals {
				best, bestHeals = item, heals
			}
		}
	}
	switch {
	case best == 0:
		c.Out.Refuse(e, wire.RefusedNotHeld, "You have no {potion}.")
	case wound == 0:
		c.Out.Refuse(e, wire.RefusedNotNeeded, "You are unhurt, and keep the {potion}.")
	default:
		c.consume(e, best)
	}
}
