package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

func offerTrade(c *card, v visit, _ int) {
	if len(v.Wares) == 0 {
		return
	}
	c.entry(" Buy", trade{v.Visit, false})
	c.entry(" Sell", trade{v.Visit, true})
}

// trade is the action that opens one side of a merchant's counter.
type trade struct {
	merchant *wire.Visit
	selling  bool
}

func (t trade) perform(m *model) tea.Cmd {
	l := &ledger[belongings]{read: readBelongings, compose: t.buying}
	other := keyLabel{"Tab", "Sell", ""}
	if t.selling {
		l.compose, other.label = t.sales, "Buy"
	}
	p := l.page(other)
	p.lasts = besideHost(m.view.Zone, t.merchant.Fixture)
	m.open(p)
	return nil
}

func (t trade) buying(b belongings) contents {
	wares := contents{tabs: []tab{{name: "BUY"}, {"SELL", trade{t.merchant, true}}}, corner: "you have " + gold(b.sheet.Gold)}
	for i := range t.merchant.Wares {
		item := &t.merchant.Wares[i]
		e := priced(b.entry(item), item.Price)
		if item.Price > b.sheet.Gold {
			e.ink, e.noteInk = inkQuiet, inkQuiet
		}
		e.options = []option{{key: "Enter", label: "Buy for " + gold(item.Price), do: order{Kind: wire.Buy, Name: item.Kind}}}
		wares.entries = append(wares.entries, e)
	}
	return wares
}

func (t trade) sales(b belongings) contents {
	goods := contents{
		tabs:   []tab{{"BUY", trade{t.merchant, false}}, {name: "SELL"}},
		corner: "you have " + gold(b.sheet.Gold), empty: "You have nothing to sell.",
	}
	add := func(item *wire.Item) {
		e := b.entry(item)
		if b.wears(item) {
			e.note = "worn"
		}
		e = priced(e, item.Worth)
		e.options = []option{{"Enter", "Sell for " + gold(item.Worth), b.parting("Sell", item), order{Kind: wire.Sell, Item: item.ID}}}
		goods.entries = append(goods.entries, e)
	}
	for i := range b.sheet.Bag {
		add(&b.sheet.Bag[i])
	}
	for _, gear := range b.sheet.Gear {
		if gear.Item != nil {
			add(gear.Item)
		}
	}
	return goods
}

// priced ends an entry's note with an amount, so that amounts line up.
func priced(e entry, amount int) entry {
	if e.note == "" {
		e.noteInk = inkPlain
	}
	e.note += strings.Repeat(" ", max(1, 4-digits(amount))) + gold(amount)
	return e
}
