package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// salesKept is how many of a character's latest sales can be undone.
const salesKept = 10

// Sale is an item that a character has sold, and can buy back from any merchant.
// It is saved with the gold that was paid for it, and the item is nowhere else.
type Sale struct {
	Item Item `json:"item"`
	Paid int  `json:"paid"`
}

// besideFixture reports whether a player stands beside a fixture that meets a condition.
func (z *Zone) besideFixture(e ecs.Entity, meets func(*content.Fixture) bool) bool {
	for other := range z.fixtures.All() {
		if z.beside(e, other) && meets(z.fixtureOf(other)) {
			return true
		}
	}
	return false
}

// findMerchant reports whether a player is beside a merchant, and tells them if not.
func (z *Zone) findMerchant(e ecs.Entity) bool {
	found := z.besideFixture(e, func(f *content.Fixture) bool { return len(f.Sells) > 0 })
	if !found {
		z.tell(e, wire.Refused, "There is no merchant beside you.")
	}
	return found
}

// canBuy reports whether a player has the gold and the room for an item, and
// tells them if not.
func (z *Zone) canBuy(e ecs.Entity, kind *loot.Item, price int) bool {
	switch {
	case z.players.Get(e).Record.Gold < price:
		z.tell(e, wire.Refused, "The %s costs %d gold.", kind.Name, price)
	case !z.hasRoom(e, kind):
		z.tell(e, wire.Refused, "Your bag is too full for the %s.", kind.Name)
	default:
		return true
	}
	return false
}

func (z *Zone) buy(e ecs.Entity, id string) {
	switch kind := z.defs.Items.Get(id); {
	case !z.besideFixture(e, func(f *content.Fixture) bool { return slices.Contains(f.Sells, id) }):
		z.tell(e, wire.Refused, "Nobody here sells that.")
	case z.canBuy(e, kind, kind.Price):
		z.purse(e, -kind.Price, "purchase")
		z.stow(e, z.mint(id))
		z.tell(e, wire.Good, "You buy the %s for %d gold.", kind.Name, kind.Price)
	}
}

func (z *Zone) sell(e, item ecs.Entity) {
	if item == 0 || !z.findMerchant(e) {
		return
	}
	kind := z.kindOfItem(item)
	z.part(e, item)
	sale := Sale{Item: *z.items.Get(item), Paid: z.defs.Goods.Worth(kind)}
	z.destroy(item)
	c := &z.players.Get(e).Record
	c.Sold = slices.Insert(c.Sold[:min(len(c.Sold), salesKept-1)], 0, sale)
	z.purse(e, sale.Paid, "sale")
	z.tell(e, wire.Good, "You sell the %s for %d gold.", kind.Name, sale.Paid)
}

// buyBack undoes a sale.
func (z *Zone) buyBack(e ecs.Entity, id wire.ItemID) {
	if !z.findMerchant(e) {
		return
	}
	c := &z.players.Get(e).Record
	i := slices.IndexFunc(c.Sold, func(s Sale) bool { return s.Item.ID == id && z.defs.Items.Get(s.Item.Kind) != nil })
	if i < 0 {
		z.tell(e, wire.Refused, "The merchant no longer has that.")
		return
	}
	sale := c.Sold[i]
	kind := z.defs.Items.Get(sale.Item.Kind)
	if !z.canBuy(e, kind, sale.Paid) {
		return
	}
	c.Sold = slices.Delete(c.Sold, i, i+1)
	item := z.world.Spawn()
	z.items.Add(item, sale.Item)
	z.enter(e, "restored", kind.ID, int(id))
	z.purse(e, -sale.Paid, "buy-back")
	z.stow(e, item)
	z.tell(e, wire.Good, "You buy the %s back for %d gold.", kind.Name, sale.Paid)
}

// describeSales lists what a player can buy back. An item that the pack no
// longer defines is left out.
func (z *Zone) describeSales(e ecs.Entity) (offers []wire.Item) {
	for _, sale := range z.players.Get(e).Record.Sold {
		if kind := z.defs.Items.Get(sale.Item.Kind); kind != nil {
			offer := z.describeItem(e, kind)
			offer.ID, offer.Price = sale.Item.ID, sale.Paid
			offers = append(offers, offer)
		}
	}
	return offers
}
