package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Tolls takes what effects ask of players. It never takes what is worn.
type Tolls struct {
	Pack    *content.Pack
	Out     *outbox.Outbox
	Players state.Players
	Items   state.Items
	Mint    *Mint
	Bags    *Bags
	Purses  *Purses
}

// Take takes as much of a price as a player has. Of several items of a kind, the cheapest go first.
func (t *Tolls) Take(e ecs.Entity, price spell.Price) {
	why := record.Cause{How: record.Payment, What: price.To}
	items := t.Items.InBag(e, price.Item)
	slices.SortStableFunc(items, func(a, b ecs.Entity) int { return t.Items.Instance(a).Price - t.Items.Instance(b).Price })
	price.Count, price.Gold = min(price.Count, len(items)), min(price.Gold, t.Players.Record(e).Gold)
	for _, item := range items[:price.Count] {
		t.Bags.moved(e, item, record.Lost, why)
		t.Mint.destroy(item)
	}
	t.Purses.Add(e, -price.Gold, why)
	if words := t.Pack.PriceInWords(price); words != "" {
		t.Out.Tell(e, wire.Plain, "You hand over: %s.", words)
	}
}
