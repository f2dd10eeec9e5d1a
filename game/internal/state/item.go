package state

import (
	"iter"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// Item is a thing that can be carried.
type Item struct {
	record.Item
	Instance *loot.Instance `json:"-"` // see Items.Instance
}

// Items is the store of items. An item is an entity, and it has exactly one
// place: it is the child of the player who carries it, or it has a Lying
// component, or it is the prize of a Contest. Moving it never copies it.
type Items struct {
	*ecs.Store[Item]
	every ecs.Query
	pack  *content.Pack
}

// Put makes an entity an item, or another item than it was.
func (s Items) Put(item ecs.Entity, it record.Item) {
	s.Add(item, Item{Item: it, Instance: record.Instance(s.pack, it)})
}

// Rederive works every item out again, after a snapshot has been restored.
func (s Items) Rederive() {
	for _, it := range s.All() {
		it.Instance = record.Instance(s.pack, it.Item)
	}
}

// Instance is what an item does. It is nil for one of a kind that the pack no
// longer defines. Such an item is kept, takes no room, and does nothing.
func (s Items) Instance(item ecs.Entity) *loot.Instance { return s.Get(item).Instance }

// Worn reports whether an item is being worn, in a slot that the pack still gives it.
func (s Items) Worn(item ecs.Entity) bool {
	slot, it := s.Get(item).Worn, s.Instance(item)
	return slot != "" && it != nil && it.Slot == slot
}

// Owned is all the items that e has, in the order they came.
func (s Items) Owned(e ecs.Entity) ecs.Query { return s.every.In(ecs.ChildrenOf(e)) }

// Carried yields those of e's items that the pack defines.
func (s Items) Carried(e ecs.Entity) iter.Seq2[ecs.Entity, *loot.Instance] {
	return func(yield func(ecs.Entity, *loot.Instance) bool) {
		for item := range s.Owned(e).All() {
			if it := s.Instance(item); it != nil && !yield(item, it) {
				return
			}
		}
	}
}

// Find is the one of those with an id, or zero.
func (s Items) Find(e ecs.Entity, id wire.ItemID) ecs.Entity {
	for item := range s.Carried(e) {
		if s.Get(item).ID == id {
			return item
		}
	}
	return 0
}

// InBag lists e's items of a kind that are not being worn.
func (s Items) InBag(e ecs.Entity, kind string) (items []ecs.Entity) {
	for item := range s.Carried(e) {
		if s.Get(item).Kind == kind && !s.Worn(item) {
			items = append(items, item)
		}
	}
	return items
}

// Gear yields the items that e is wearing.
func (s Items) Gear(e ecs.Entity) iter.Seq[*loot.Instance] {
	return func(yield func(*loot.Instance) bool) {
		for item, it := range s.Carried(e) {
			if s.Worn(item) && !yield(it) {
				return
			}
		}
	}
}

// InSlot is the item that e wears in a slot, or zero.
func (s Items) InSlot(e ecs.Entity, slot string) ecs.Entity {
	for item, it := range s.Carried(e) {
		if it.Slot == slot && s.Worn(item) {
			return item
		}
	}
	return 0
}

// Needless reports whether an item in e's bag is plainly no better than what e wears.
// One with an affix that the pack lacks is not, since the affix may return.
func (s Items) Needless(e, item ecs.Entity) bool {
	it := s.Instance(item)
	worn, whole := s.InSlot(e, it.Slot), len(strings.Fields(s.Get(item).Affixes)) == len(it.Affixes)
	return worn != 0 && worn != item && whole && it.Needless(s.Instance(worn))
}

// HasRoom reports whether one more item would fit in e's bag.
func (s Items) HasRoom(e ecs.Entity, it *loot.Instance) bool {
	if it == nil {
		return true
	}
	bag := []*loot.Instance{it}
	for item, held := range s.Carried(e) {
		if !s.Worn(item) {
			bag = append(bag, held)
		}
	}
	return s.pack.Goods.Fits(bag)
}

// Lying is an item on the ground or, with no Item component, a heap of gold.
type Lying struct {
	At    wire.Point
	Gold  int              `json:",omitzero"`
	Owner wire.CharacterID `json:",omitzero"` // who alone may see and take it; zero for anyone
	// Dropped says that a player had it before, so that it counts for no quest.
	Dropped  bool         `json:",omitzero"`
	From     record.Cause `json:",omitzero"` // of an item, for the history of whoever takes it
	GoldName string       `json:"-"`         // such as "12 gold", once it has been asked for
}

// Contest is an item that a party has yet to share out.
type Contest struct {
	loot.Contest
	At   wire.Point // where it fell
	From string     `json:",omitzero"` // the name of what dropped it
}
