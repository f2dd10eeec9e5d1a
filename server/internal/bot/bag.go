package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// improves reports whether an item is better than what is worn in its slot. Where the
// game gives no verdict either way, the bot goes by the price, which counts in all that an item does.
func improves(sheet *wire.Sheet, item *wire.Item) bool {
	if item.Verdict != wire.Different {
		return item.Verdict == wire.Better
	}
	return slices.ContainsFunc(sheet.Gear, func(worn wire.Gear) bool {
		return worn.Slot == item.Slot && (worn.Item == nil || worn.Item.Price < item.Price)
	})
}

// junk reports whether an item is good only for selling.
func junk(sheet *wire.Sheet, item *wire.Item) bool {
	return item.Worth > 0 && item.Casts == nil && !improves(sheet, item) && !wanted(sheet, item, 0)
}

// cheapestJunk returns nil if the bag has none.
func cheapestJunk(sheet *wire.Sheet) (cheapest *wire.Item) {
	for i := range sheet.Bag {
		if item := &sheet.Bag[i]; (cheapest == nil || item.Worth < cheapest.Worth) && junk(sheet, item) {
			cheapest = item
		}
	}
	return cheapest
}

func potions(sheet *wire.Sheet) (n int) {
	for i := range sheet.Bag {
		if item := &sheet.Bag[i]; item.Potion && !item.Locked {
			n += item.Count
		}
	}
	return n
}

// bag gathers loot, and wears the best of it.
type bag struct {
	*senses
	walker   *walker
	fetching *wire.Point // the loot that it is walking to
	zone     wire.ZoneID // where that lies
}

// pickUp walks over its own loot.
func (b *bag) pickUp() *action {
	const doing = "picking up loot"
	if to := b.fetching; to != nil && *to != b.at && b.zone == b.view.Zone {
		if a := b.walker.walk(trip{doing: doing, to: onto(*to)}); a != nil {
			return a
		}
	}
	b.fetching = nil
	for _, loot := range b.view.Loot {
		spot := attempt{kind: wire.WalkTo, name: loot.Name, at: loot.At}
		if !loot.Own || loot.NoRoom || b.occupant(loot.At) != nil || !b.due(spot) {
			continue
		}
		b.putOff(spot, 60*wire.Second)
		if loot.At == b.me.At {
			return &action{wire.Intent{Kind: wire.Use}, doing, b.reaction()}
		}
		b.fetching, b.zone = new(loot.At), b.view.Zone
		return &action{doing: doing, takes: b.reaction()}
	}
	return nil
}

// equip wears what is better, and makes room in a full bag.
func (b *bag) equip() *action {
	sheet := b.me.Sheet
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		if !improves(sheet, item) || item.Locked {
			continue
		}
		wear := action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, "putting on " + item.Name, 2 * menu}
		if a := b.once(attempt{kind: wire.UseItem, id: int64(item.ID)}, 60*wire.Second, wear); a != nil {
			return a
		}
	}
	if len(sheet.Bag) < sheet.BagSize {
		return nil
	}
	item := cheapestJunk(sheet)
	if item == nil {
		return nil
	}
	drop := action{wire.Intent{Kind: wire.DropItem, Item: item.ID}, "making room", 2 * menu}
	return b.once(attempt{kind: wire.DropItem, id: int64(item.ID)}, 60*wire.Second, drop)
}
