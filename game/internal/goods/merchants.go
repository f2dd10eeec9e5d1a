package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// salesKept is how many of a character's latest sales can be undone.
const salesKept = 10

// Merchants buys and sells. It changes bags and purses, and nothing else.
type Merchants struct {
	Pack     *content.Pack
	Out      *outbox.Outbox
	Players  state.Players
	Fixtures state.Fixtures
	Items    state.Items
	Mint     *Mint
	Purses   *Purses
	Bags     *Bags
}

// findMerchant reports whether a player is beside a merchant, and tells them if not.
func (m *Merchants) findMerchant(e ecs.Entity) bool {
	found := m.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return len(f.Sells) > 0 })
	if !found {
		m.Out.Refuse(e, wire.RefusedNotBeside, "There is no {merchant} beside you.")
	}
	return found
}

// canBuy reports whether a player has the gold and the room for an item, and
// tells them if not.
func (m *Merchants) canBuy(e ecs.Entity, it *loot.Instance, price int) bool {
	switch {
	case m.Players.Record(e).Gold < price:
		m.Out.Refuse(e, wire.RefusedLowGold, "The %s costs {%d gold}.", it.Name, price)
	case !m.Items.HasRoom(e, it):
		m.Out.Refuse(e, wire.RefusedBagFull, "Your {bag} is too full for the %s.", it.Name)
	default:
		return true
	}
	return false
}

// Buy sells a player one of a kind of item.
func (m *Merchants) Buy(e ecs.Entity, id string) {
	switch it := m.Pack.PlainItem(id); {
	case !m.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return slices.Contains(f.Sells, id) }):
		m.Out.Refuse(e, wire.RefusedNoSuchThing, "Nobody here sells that.")
	case m.canBuy(e, it, it.Price):
		m.Purses.Add(e, -it.Price, record.Cause{How: record.Purchase})
		m.Bags.Stow(e, m.Mint.New(id), record.Cause{How: record.Purchase})
		m.Out.Tell(e, wire.Good, "You buy the %s for {%d gold}.", it.Name, it.Price)
	}
}

// Sell buys one of a player's items.
func (m *Merchants) Sell(e, item ecs.Entity) {
	if !m.findMerchant(e) {
		return
	}
	name := m.Items.Instance(item).Name
	m.Out.Tell(e, wire.Good, "You sell the %s for {%d gold}.", name, m.sell(e, item))
}

// SellWorse buys all of a player's equipment that is plainly no better than what they wear.
func (m *Merchants) SellWorse(e ecs.Entity) {
	if !m.findMerchant(e) {
		return
	}
	var needless []ecs.Entity
	for item := range m.Items.Carried(e) {
		if m.Items.Needless(e, item) {
			needless = append(needless, item)
		}
	}
	if len(needless) == 0 {
		m.Out.Refuse(e, wire.RefusedNotNeeded, "Nothing in your {bag} is plainly worse than what you wear.")
		return
	}
	paid := 0
	for _, item := range needless {
		paid += m.sell(e, item)
	}
	m.Out.Tell(e, wire.Good, "You sell what is worse, %d in all, for {%d gold}.", len(needless), paid)
}

// sell returns what was paid.
func (m *Merchants) sell(e, item ecs.Entity) int {
	it := m.Items.Instance(item)
	m.Bags.take(e, item, record.Cause{How: record.Sell})
	sale := record.Sale{Item: m.Items.Get(item).Item, Paid: m.Pack.Goods.Worth(it.Price)}
	m.Mint.destroy(item)
	c := m.Players.Record(e)
	c.Sold = slices.Insert(c.Sold[:min(len(c.Sold), salesKept-1)], 0, sale)
	m.Purses.Add(e, sale.Paid, record.Cause{How: record.Sell})
	return sale.Paid
}

// BuyBack undoes a sale.
func (m *Merchants) BuyBack(e ecs.Entity, id wire.ItemID) {
	if !m.findMerchant(e) {
		return
	}
	c := m.Players.Record(e)
	i := slices.IndexFunc(c.Sold, func(s record.Sale) bool { return s.Item.ID == id && m.Pack.Items.Get(s.Item.Kind) != nil })
	if i < 0 {
		m.Out.Refuse(e, wire.RefusedNoSuchThing, "The {merchant} no longer has that.")
		return
	}
	sale := c.Sold[i]
	it := record.Instance(m.Pack, sale.Item)
	if !m.canBuy(e, it, sale.Paid) {
		return
	}
	c.Sold = slices.Delete(c.Sold, i, i+1)
	item := m.Mint.admit(sale.Item)
	m.Out.Audit(e, "restored", it.ID, int(id))
	m.Purses.Add(e, -sale.Paid, record.Cause{How: record.BuyBack})
	m.Bags.Stow(e, item, record.Cause{How: record.BuyBack})
	m.Out.Tell(e, wire.Good, "You buy the %s back for {%d gold}.", it.Name, sale.Paid)
}
