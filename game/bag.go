package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// worn reports whether an item is being worn, in a slot that the pack still gives it.
func (z *Zone) worn(item ecs.Entity) bool {
	slot, kind := z.items.Get(item).Worn, z.kindOfItem(item)
	return slot != "" && kind != nil && kind.Slot == slot
}

// carried yields the items that e has and the pack defines, in the order they came.
func (z *Zone) carried(e ecs.Entity) func(yield func(ecs.Entity, *loot.Item) bool) {
	return func(yield func(ecs.Entity, *loot.Item) bool) {
		for child := range z.world.Children(e) {
			if z.items.Has(child) && z.kindOfItem(child) != nil && !yield(child, z.kindOfItem(child)) {
				return
			}
		}
	}
}

// findItem is one of a player's items, or zero.
func (z *Zone) findItem(e ecs.Entity, id wire.ItemID) ecs.Entity {
	for item := range z.carried(e) {
		if z.items.Get(item).ID == id {
			return item
		}
	}
	z.tell(e, wire.Refused, "You no longer have that.")
	return 0
}

// hasRoom reports whether one more item would fit in a player's bag.
func (z *Zone) hasRoom(e ecs.Entity, kind *loot.Item) bool {
	if kind == nil {
		return true
	}
	bag := []*loot.Item{kind}
	for item, held := range z.carried(e) {
		if !z.worn(item) {
			bag = append(bag, held)
		}
	}
	return z.defs.Goods.Fits(bag)
}

// stow puts an item that is nowhere into a player's bag.
func (z *Zone) stow(e, item ecs.Entity) {
	z.items.Get(item).Worn = ""
	z.adopt(e, item)
	z.gained(e)
}

// grant gives a character an item that is nowhere: in the bag if they are here
// and it fits, and otherwise by mail. It posts even while nothing can be saved:
// the letter waits with the rest of the save, where on the ground a reward that
// is paid only once would rot.
func (z *Zone) grant(to wire.CharacterID, item ecs.Entity) {
	e, here := z.byCharacter[to]
	kind := z.kindOfItem(item)
	switch {
	case here && kind.Quest:
		z.destroy(item)
	case here && z.hasRoom(e, kind):
		z.stow(e, item)
	case here:
		z.tell(e, wire.Warning, "Your bag is full, so the %s goes to your mailbox.", kind.Name)
		z.post(to, item, "Your bag was full.")
	default:
		z.post(to, item, "You won this while you were away.")
	}
}

// useItem wears an item, takes it off or consumes it.
func (z *Zone) useItem(e, item ecs.Entity) {
	if item == 0 {
		return
	}
	switch kind := z.kindOfItem(item); {
	case kind.Slot != "" && z.hunted(e):
		z.tell(e, wire.Refused, gearInFight)
	case z.worn(item):
		z.takeOff(e, item)
	case kind.Level > z.players.Get(e).Record.Level:
		z.tell(e, wire.Refused, "The %s needs level %d.", kind.Name, kind.Level)
	case kind.Slot != "":
		z.wear(e, item)
	case kind.Casts != "":
		z.consume(e, item)
	default:
		z.tell(e, wire.Refused, "The %s is only good for selling.", kind.Name)
	}
}

// part takes an item from its carrier, and leaves it nowhere.
func (z *Zone) part(e, item ecs.Entity) {
	wasWorn := z.worn(item)
	z.items.Get(item).Worn = ""
	z.world.Unlink(e, item)
	if z.gained(e); wasWorn {
		z.reckon(e)
	}
}

func (z *Zone) recordItems(e ecs.Entity) (items []Item) {
	for child := range z.world.Query(z.items).In(ecs.ChildrenOf(e)).All() {
		items = append(items, *z.items.Get(child))
	}
	return items
}

func (z *Zone) unfoldItems(e ecs.Entity, items []Item) {
	var taken []string
	for _, it := range items {
		child := z.world.Spawn()
		z.items.Add(child, it)
		z.adopt(e, child)
		kind := z.kindOfItem(child)
		if it.Worn == "" || kind == nil || kind.Slot == "" { // it is kept as it is, for a pack in which it can be worn
			continue
		}
		// Its slot may have a new name, or have been filled while a pack hid the item.
		if slices.Contains(taken, kind.Slot) {
			z.items.Get(child).Worn = ""
		} else {
			z.items.Get(child).Worn = kind.Slot
			taken = append(taken, kind.Slot)
		}
	}
}

// outfit gives a new character the pack's starting items.
func (z *Zone) outfit(e ecs.Entity) {
	for _, id := range z.defs.Goods.Start {
		item := z.mint(id)
		z.stow(e, item)
		if slot := z.kindOfItem(item).Slot; slot != "" && z.wearing(e, slot) == 0 {
			z.items.Get(item).Worn = slot
		}
	}
	z.reckon(e)
	z.fill(e, nil)
}

// describeGoods fills in a sheet's gear, bag and sales.
func (z *Zone) describeGoods(e ecs.Entity, sheet *wire.Sheet) {
	sheet.Gold, sheet.BagSize = z.players.Get(e).Record.Gold, z.defs.Goods.BagSize
	sheet.Sold = z.describeSales(e)
	for _, slot := range z.defs.Goods.Slots {
		sheet.Gear = append(sheet.Gear, wire.Gear{Slot: slot})
	}
	for item, kind := range z.carried(e) {
		stack := slices.IndexFunc(sheet.Bag, func(d wire.Item) bool { return d.Kind == kind.ID && d.Count < kind.Stack })
		if stack >= 0 && !z.worn(item) {
			sheet.Bag[stack].Count++
			continue
		}
		d := z.describeItem(e, kind)
		d.ID = z.items.Get(item).ID
		if slot := slices.Index(z.defs.Goods.Slots, kind.Slot); slot >= 0 && z.worn(item) {
			sheet.Gear[slot].Item = new(d)
		} else {
			sheet.Bag = append(sheet.Bag, d)
		}
	}
}
