package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// QuickSlots keeps consumables at hand, so that no fight needs the bag. A slot
// holds a kind of item, and keeps it while the player has one. It changes only
// that part of a record.
type QuickSlots struct {
	Abilities   *content.Index[spell.Ability]
	Out         *outbox.Outbox
	Players     state.Players
	Items       state.Items
	Consumables *Consumables
}

// Fill gives the empty slots to what is carried and of use in a fight. It is for
// when the bag gains something, and not when a slot runs out: a key that is
// pressed once too often must not spend some other item.
func (q *QuickSlots) Fill(e ecs.Entity) {
	slots := &q.Players.Record(e).Quick
	for _, it := range q.Items.Carried(e) {
		if !q.suits(it) || slices.Contains(slots[:], it.ID) {
			continue
		}
		if free := slices.IndexFunc(slots[:], func(kind string) bool { return q.first(e, kind) == 0 }); free >= 0 {
			slots[free] = it.ID
		}
	}
}

// suits leaves out potions, which have a key of their own.
func (q *QuickSlots) suits(it *loot.Instance) bool {
	if it.Casts == "" || it.Potion {
		return false
	}
	ability := q.Abilities.Get(it.Casts)
	return !ability.Peaceful && !ability.Has(spell.Recalls)
}

// first is the oldest of a player's items of a kind, or zero.
func (q *QuickSlots) first(e ecs.Entity, kind string) ecs.Entity {
	for item, it := range q.Items.Carried(e) {
		if it.ID == kind {
			return item
		}
	}
	return 0
}

// Use consumes one of what is in a slot.
func (q *QuickSlots) Use(e ecs.Entity, slot int) {
	if slot < 0 || slot >= wire.QuickSlots {
		return
	}
	c := q.Players.Record(e)
	item := q.first(e, c.Quick[slot])
	if item == 0 || q.Items.Instance(item).Casts == "" {
		q.Out.Refuse(e, wire.RefusedEmptySlot, "That quick slot is empty. It fills with what you find to throw, read or drink.")
		return
	}
	if it := q.Items.Instance(item); it.Level > c.Level {
		q.Out.Refuse(e, wire.RefusedLowLevel, "The %s needs level %d.", it.Name, it.Level)
		return
	}
	q.Consumables.consume(e, item)
}

// Set puts a consumable's kind in a slot. If it is in another, the two swap.
func (q *QuickSlots) Set(e, item ecs.Entity, slot int) {
	if slot < 0 || slot >= wire.QuickSlots {
		return
	}
	slots, it := &q.Players.Record(e).Quick, q.Items.Instance(item)
	if it.Casts == "" {
		q.Out.Refuse(e, wire.RefusedUnsuitable, "A quick slot is for what can be used up, and the %s cannot.", it.Name)
		return
	}
	if old := slices.Index(slots[:], it.ID); old >= 0 {
		slots[old] = slots[slot]
	}
	slots[slot] = it.ID
	q.Out.Save(e)
}
