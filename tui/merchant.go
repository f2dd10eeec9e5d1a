package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

func offerTrade(c *card, v visit, _ int) {
	if len(v.Wares) == 0 {
		return
	}
	c.entry(" Buy", trade{v.Visit, buying})
	c.entry(" Sell", trade{v.Visit, selling})
	if len(v.sheet.Sold) > 0 {
		c.entry(" Buy back", trade{v.Visit, buyingBack})
	}
}

// side is one of a merchant's lists.
type side int

const (
	buying side = iota
	selling
	buyingBack
)

// trade is the action that opens one side of a merchant's counter.
type trade struct {
	merchant *wire.Visit
	side     side
}

func (t trade) perform(m *model) tea.Cmd {
	l := &ledger[belongings]{read: readBelongings, compose: t.compose}
	next := [...]string{buying: "Sell", selling: "Next list", buyingBack: "Buy"}
	p := l.page(keyLabel{"Tab", next[t.side], ""})
	p.lasts = besideHost(m.view.Zone, t.merchant.Fixture)
	m.open(p)
	return nil
}

func (t trade) compose(b belongings) contents {
	list := contents{tabs: []tab{{name: "BUY"}, {name: "SELL"}}, corner: "you have " + gold(b.sheet.Gold)}
	if len(b.sheet.Sold) > 0 || t.side == buyingBack {
		list.tabs, list.corner = append(list.tabs, tab{name: "BUY BACK"}), gold(b.sheet.Gold)
	}
	for i := range list.tabs {
		if side(i) != t.side {
			list.tabs[i].turn = trade{t.merchant, side(i)}
		}
	}
	switch t.side {
	case buying:
		list.entries = t.wares(b)
	case selling:
		list.entries, list.empty = b.forSale(), "You have nothing to sell."
	case buyingBack:
		list.entries, list.empty = b.sold(), "The last ten things that you sell can be bought back here, for what you were paid."
	}
	return list
}

func (t trade) wares(b belongings) (entries []entry) {
	for i := range t.merchant.Wares {
		item := &t.merchant.Wares[i]
		entries = append(entries, b.offer(item, "Buy", purchase(item.Kind)))
	}
	return entries
}

func (b belongings) sold() (entries []entry) {
	for i := range b.sheet.Sold {
		item := &b.sheet.Sold[i]
		e := b.offer(item, "Buy back", order{Kind: wire.BuyBack, Item: item.ID})
		e.id = fmt.Sprint(item.ID) // these never stack
		entries = append(entries, e)
	}
	return entries
}

// offer lists an item that can be had for its price.
func (b belongings) offer(item *wire.Item, verb string, buy action) entry {
	e := priced(b.entry(item), item.Price)
	if item.Price > b.sheet.Gold {
		e.ink, e.noteInk = inkQuiet, inkQuiet
	}
	e.options = []option{{key: "Enter", label: verb + " for " + gold(item.Price), do: buy}}
	return e
}

// purchase is the action that buys one of a kind. The list stays as it is, so
// its key buys another however fast it is tapped.
type purchase string

func (kind purchase) perform(m *model) tea.Cmd {
	if m.repeats.last.key != "" && !m.repeats.held {
		m.repeats.disarm()
	}
	return order{Kind: wire.Buy, Name: string(kind)}.perform(m)
}

func (b belongings) forSale() (entries []entry) {
	add := func(item *wire.Item) {
		e := b.entry(item)
		if b.wears(item) {
			e.note = "worn"
		}
		e = priced(e, item.Worth)
		e.options = []option{{"Enter", "Sell for " + gold(item.Worth), b.parting("Sell", item), order{Kind: wire.Sell, Item: item.ID}}}
		entries = append(entries, e)
	}
	for i := range b.sheet.Bag {
		add(&b.sheet.Bag[i])
	}
	for _, gear := range b.sheet.Gear {
		if gear.Item != nil {
			add(gear.Item)
		}
	}
	return entries
}

// priced ends an entry's note with an amount, so that amounts line up.
func priced(e entry, amount int) entry {
	if e.note == "" {
		e.noteInk = inkPlain
	}
	e.note += strings.Repeat(" ", max(1, 4-digits(amount))) + gold(amount)
	return e
}
