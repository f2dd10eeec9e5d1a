package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Post takes a parcel's gold, and the item with its item's id, from a player, and sends
// them out of the zone. The error is a *wire.Refusal.
func (m *Mailboxes) Post(e ecs.Entity, order record.Parcel) error {
	item := m.Items.Find(e, order.Item.ID)
	if refusal := m.whyNotPost(e, item, order); refusal != nil {
		return refusal
	}
	parcel := record.Parcel{ID: m.Mint.nextID(), From: m.Players.Record(e).ID, To: order.To, Gold: order.Gold}
	why := record.Cause{How: record.ByParcel, Other: parcel.To}
	if item != 0 {
		m.Bags.take(e, item, why)
		parcel.Item = m.Items.Get(item).Item
		m.Mint.World.Despawn(item)
	}
	m.Purses.Add(e, -parcel.Gold, why)
	m.Out.Posted = &parcel
	return nil
}

func (m *Mailboxes) whyNotPost(e, item ecs.Entity, order record.Parcel) *wire.Refusal {
	switch shut, purse := m.whyShut(e), m.Players.Record(e).Gold; {
	case m.Pack.Goods.NoMail:
		return m.Out.Words.Refusal(wire.RefusedInRun, "Nothing can be mailed from {a delve}.")
	case m.Pack.Goods.ParcelDays == 0:
		return m.Out.Words.Refusal(wire.RefusedNotOffered, "This game has no parcels.")
	case shut != nil:
		return shut
	case !m.Healths.Alive(e):
		return m.Out.Words.Refusal(wire.RefusedFallen, "You cannot send a parcel just now.")
	case m.Players.Get(e).InCombat:
		return m.Out.Words.Refusal(wire.RefusedInFight, "You cannot send a parcel just now.")
	case order.Item.ID == 0 && order.Gold == 0:
		return m.Out.Words.Refusal(wire.RefusedInvalid, "A parcel needs an item or some {gold} in it.")
	case order.Item.ID != 0 && item == 0:
		return m.Out.Words.Refusal(wire.RefusedNotHeld, "You no longer have that.")
	case item != 0 && m.Items.Worn(item):
		return m.Out.Words.Refusal(wire.RefusedWorn, "Take the %s off first.", m.Items.Instance(item).Name)
	case order.Gold < 0 || order.Gold > purse:
		return m.Out.Words.Refusal(wire.RefusedLowGold, "You can send from 0 to {%d gold}.", purse)
	}
	return nil
}

// unpack hands a player all that is in a parcel or, if its item does not fit, nothing.
func (m *Mailboxes) unpack(e ecs.Entity, parcel record.Parcel) (taken bool) {
	why := record.Cause{How: record.ByParcel, Other: parcel.From}
	if parcel.Item.Kind != "" {
		if !m.fits(e, parcel.Item) {
			return false
		}
		m.Bags.Stow(e, m.Mint.admit(parcel.Item), why)
	}
	m.Purses.Add(e, parcel.Gold, why)
	m.Out.Tell(e, wire.Good, "You open a parcel: %s.", record.Contents(m.Pack, parcel))
	return true
}
