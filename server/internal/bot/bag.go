package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// potionsWanted is how many potions a bot buys up to.
const potionsWanted = 4

// improves reports whether an item is better than what is worn in its slot.
// Where the game gives no verdict either way, the bot adds up the changes.
func improves(item *wire.Item) bool {
	sum := 0
	for _, change := range item.Changes {
		sum += change.Amount
	}
	return item.Verdict == wire.Better || item.Verdict == wire.Different && sum > 0
}

// junk reports whether an item is good only for selling.
func (b *Bot) junk(item wire.Item) bool {
	return item.Worth > 0 && item.Casts == nil && !improves(&item) && !b.sought(item.Name)
}

func (b *Bot) potions() (n int) {
	for i := range b.me.Sheet.Bag {
		if item := &b.me.Sheet.Bag[i]; item.Potion && item.Level <= b.me.Level {
			n += item.Count
		}
	}
	return n
}

// combatConsumable picks a consumable for a fight. They are kept for bosses, unless a
// quest asks for one to be used.
func (b *Bot) combatConsumable(foe *wire.Actor) *wire.Item {
	for i := range b.me.Sheet.Bag {
		item := &b.me.Sheet.Bag[i]
		if c := item.Casts; c != nil && !item.Potion && item.Level <= b.me.Level && (harm(c) > 0 || boosts(c)) &&
			(isBoss(foe) || b.sought(item.Name)) && b.try(attempt{kind: wire.UseItem, name: item.Kind}, 30*wire.Second) {
			return item
		}
	}
	return nil
}

// pickUpLoot walks over its own loot.
func (b *Bot) pickUpLoot() *action {
	const doing = "picking up loot"
	if b.fetching != nil && *b.fetching != b.me.At && b.me.Walking && b.last.At == *b.fetching {
		return &action{doing: doing}
	}
	b.fetching = nil
	for _, loot := range b.view.Loot {
		spot := attempt{wire.WalkTo, loot.Name, int64(loot.At.Y*b.floor.width + loot.At.X)}
		if !loot.Own || b.blocked(loot.At) || !b.try(spot, 10*wire.Second) {
			continue
		}
		if loot.At == b.me.At {
			return &action{wire.Intent{Kind: wire.Use}, doing, b.reaction()}
		}
		b.fetching = new(loot.At)
		return b.walk(wire.WalkTo, loot.At, doing)
	}
	return nil
}

// equipBest wears what is better, and makes room in a full bag.
func (b *Bot) equipBest() *action {
	sheet := b.me.Sheet
	var cheapest *wire.Item
	for i := range sheet.Bag {
		item := &sheet.Bag[i]
		if improves(item) && item.Level <= b.me.Level && b.try(attempt{kind: wire.UseItem, id: int64(item.ID)}, 60*wire.Second) {
			return &action{wire.Intent{Kind: wire.UseItem, Item: item.ID}, "putting on " + item.Name, 2 * menu}
		}
		if len(sheet.Bag) >= sheet.BagSize && b.junk(*item) && (cheapest == nil || item.Worth < cheapest.Worth) {
			cheapest = item
		}
	}
	if cheapest != nil && b.try(attempt{kind: wire.DropItem, id: int64(cheapest.ID)}, 60*wire.Second) {
		return &action{wire.Intent{Kind: wire.DropItem, Item: cheapest.ID}, "making room", 2 * menu}
	}
	return nil
}

// trade sells its junk to the merchant whom it is visiting, and buys potions
// and then the dearest improvement for each slot that it can afford.
func (b *Bot) trade() *action {
	const doing = "trading"
	if b.visit == nil || len(b.visit.Wares) == 0 {
		return nil
	}
	sheet := b.me.Sheet
	for _, item := range sheet.Bag {
		if b.junk(item) && b.try(attempt{kind: wire.Sell, id: int64(item.ID)}, 60*wire.Second) {
			return &action{wire.Intent{Kind: wire.Sell, Item: item.ID}, doing, menu / 2}
		}
	}
	rank := func(w *wire.Item) int {
		switch {
		case w.Price > sheet.Gold || w.Level > b.me.Level:
			return 0
		case w.Potion && b.potions() < potionsWanted:
			return 1 + w.Price + sheet.Gold
		case improves(w):
			return 1 + w.Price
		}
		return 0
	}
	choice := slices.MaxFunc(b.visit.Wares, func(x, y wire.Item) int { return rank(&x) - rank(&y) })
	if rank(&choice) == 0 || !b.try(attempt{wire.Buy, choice.Kind, int64(sheet.Gold)}, 60*wire.Second) {
		return nil
	}
	if choice.Slot != "" { // the verdicts on the others are now out of date
		b.visit.Wares = slices.DeleteFunc(slices.Clone(b.visit.Wares), func(w wire.Item) bool { return w.Slot == choice.Slot })
	}
	return &action{wire.Intent{Kind: wire.Buy, Name: choice.Kind}, doing, menu}
}
