package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// TradeRules answers questions about trades, and changes nothing.
type TradeRules interface {
	// Obstacle says why a player's trade cannot be made as it stands, or is empty.
	Obstacle(e ecs.Entity) string
}

// Trades describes a player's trade, and who asks them for one.
type Trades struct {
	Players  state.Players
	Requests state.Requests[state.TradeRequest]
	Traders  *ecs.Store[state.Trader]
	Rules    TradeRules
	Goods    *Goods
}

func (t *Trades) describe(v *wire.View, e ecs.Entity) {
	if t.Requests.Len() > 0 {
		if asker := t.Requests.Asker(e, ""); asker != 0 {
			v.TradeAsker = t.Players.Record(asker).Name
		}
	}
	if mine := t.Traders.Get(e); mine != nil {
		v.Trade = &wire.Trade{
			With: t.Players.Record(mine.With).Name, Revision: mine.Revision, Obstacle: t.Rules.Obstacle(e),
			Mine: t.offer(e, mine), Theirs: t.offer(e, t.Traders.Get(mine.With)),
		}
	}
}

// offer tells of one side, with its items compared with what the viewer wears.
func (t *Trades) offer(viewer ecs.Entity, side *state.Trader) wire.Offer {
	offer := wire.Offer{Gold: side.Gold, Confirmed: side.Confirmed}
	for _, item := range side.Items {
		it := record.Instance(t.Goods.Pack, item)
		stack := slices.IndexFunc(offer.Items, func(d wire.Item) bool { return d.Kind == it.ID && it.Stack > 1 })
		if stack >= 0 {
			offer.Items[stack].Count++
			continue
		}
		d := t.Goods.item(viewer, it)
		d.ID = item.ID
		offer.Items = append(offer.Items, d)
	}
	return offer
}
