package sample

import "example.com/undercroft/game/wire"

// Asked is Ada with a bag, in sight of Bob, who asks her to trade.
func Asked() *wire.View {
	v := Laden()
	v.Self.Sheet.Trades, v.TradeAsker = true, "Bob"
	v.Actors = append(v.Actors, wire.Actor{ID: 20, Name: "Bob", Glyph: '@', Kind: wire.Player, At: wire.Point{X: 14, Y: 13}, Level: 2, Health: 9, MaxHealth: 9})
	return v
}

// Trading has Ada offer a potion and some gold for an axe, at a revision that Bob has confirmed.
func Trading(revision int) *wire.View {
	v, potion := Asked(), Potion
	potion.Count = 1
	axe := wire.Item{
		ID: 70, Kind: "axe", Name: "keen axe of sparks", Glyph: ')', Count: 1, Slot: "weapon", Rarity: wire.Rare, Rare: true, Special: true,
		About:   "Keen: +5 Crit. Of sparks: a critical hit shocks those next to its target for 4.",
		Bonuses: []wire.Bonus{{Stat: "Damage", Amount: 5}, {Stat: "Crit", Amount: 5}},
		Changes: []wire.Bonus{{Stat: "Damage", Amount: 4}, {Stat: "Crit", Amount: 5}}, Verdict: wire.Better,
	}
	v.TradeAsker, v.Trade = "", &wire.Trade{
		With: "Bob", Revision: revision,
		Mine: wire.Offer{Items: []wire.Item{potion}, Gold: 20}, Theirs: wire.Offer{Items: []wire.Item{axe}, Confirmed: true},
	}
	return v
}

// MailboxVisit is a stay beside a mailbox, in the place of Laden's merchant.
var MailboxVisit = wire.Visit{Fixture: 9, Name: "Mailbox", Mailbox: true, ParcelDays: 7}

// Parcels is a mailbox with one that has come, one that has come back and one that is on its way.
var Parcels = wire.Mailbox{
	Parcels: []wire.Parcel{
		{ID: 31, What: "keen axe and 20 gold", Other: "Bob", Note: "For the Sexton. Mind the graves, and bring it back in one piece.", Days: 6},
		{ID: 32, What: "15 gold", Other: "Cyd", Note: "It was not collected.", Returned: true},
	},
	Sent: []wire.Parcel{{ID: 33, What: "old axe", Other: "Dee", Days: 1}},
}
