package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// OfferItem adds an item in a player's bag to their offer. If it is there already, and
// stacks, it adds another of its kind.
func (t *Trades) OfferItem(e, item ecs.Entity) {
	mine := t.side(e)
	if mine == nil {
		return
	}
	name := t.Items.Instance(item).Name
	switch next := t.unoffered(e, item); {
	case t.Items.Worn(item):
		t.Out.Refuse(e, wire.RefusedWorn, "Take the %s off first.", name)
	case next == 0:
		t.Out.Refuse(e, wire.RefusedNotHeld, "You have no other %s to offer.", name)
	default:
		mine.Items = append(mine.Items, t.Items.Get(next).Item)
		t.changed(e, "offers the "+name)
	}
}

// unoffered is an item, or else another of its stack, that is not yet in its owner's offer.
func (t *Trades) unoffered(e, item ecs.Entity) ecs.Entity {
	offered, like := t.offered(e), t.Items.Instance(item)
	if !slices.Contains(offered, item) {
		return item
	}
	for other, it := range t.Items.Carried(e) {
		if it.Stack > 1 && it.ID == like.ID && !slices.Contains(offered, other) {
			return other
		}
	}
	return 0
}

// WithdrawItem takes an item out of a player's offer.
func (t *Trades) WithdrawItem(e, item ecs.Entity) {
	mine := t.side(e)
	if mine == nil {
		return
	}
	if i := slices.Index(t.offered(e), item); i >= 0 {
		mine.Items = slices.Delete(mine.Items, i, i+1)
		t.changed(e, "takes back the "+t.Items.Instance(item).Name)
	}
}

// OfferGold sets how much gold is in a player's offer.
func (t *Trades) OfferGold(e ecs.Entity, gold int) {
	switch mine, purse := t.side(e), t.Players.Record(e).Gold; {
	case mine == nil || gold == mine.Gold:
	case gold < 0 || gold > purse:
		t.Out.Refuse(e, wire.RefusedLowGold, "You can offer from 0 to {%d gold}.", purse)
	default:
		mine.Gold = gold
		t.changed(e, t.Out.Words.Textf("now offers {%d gold}", gold))
	}
}

// refit takes out of an offer what its owner has since spent, put on or had altered.
func (t *Trades) refit(e ecs.Entity) {
	mine, purse := t.Traders.Get(e), t.Players.Record(e).Gold
	offered := len(mine.Items)
	mine.Items = slices.DeleteFunc(mine.Items, func(shown record.Item) bool {
		item := t.Items.Find(e, shown.ID)
		return item == 0 || t.Items.Get(item).Item != shown
	})
	if len(mine.Items) < offered || mine.Gold > purse {
		mine.Gold = min(mine.Gold, purse)
		t.changed(e, "now offers less")
	}
}

// changed revises a trade, and tells the partner what a player did to it.
func (t *Trades) changed(e ecs.Entity, did string) {
	partner := t.Traders.Get(e).With
	if t.Traders.Get(partner).Confirmed {
		t.Out.Tell(partner, wire.Warning, "%s %s. You must confirm again.", t.name(e), did)
	} else {
		t.Out.Tell(partner, wire.Plain, "%s %s.", t.name(e), did)
	}
	t.revise(e)
}
