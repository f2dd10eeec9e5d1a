package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

func offerTrade(c *kit.Card, v visit, _ int) {
	if len(v.Wares) == 0 {
		return
	}
	c.AddEntry(" Buy", counter{v.env, v.Visit, buying})
	c.AddEntry(" Sell", counter{v.env, v.Visit, selling})
	if count, worth := (inventory{v.sheet}).needless(); count > 0 {
		c.AddEntry(fmt.Sprintf(" Sell what is worse: %d for %s", count, hud.Sum(v.env.Words, worth)), v.env.sending(wire.Intent{Kind: wire.SellWorse}))
	}
	if len(v.sheet.Sold) > 0 {
		c.AddEntry(" Buy back", counter{v.env, v.Visit, buyingBack})
	}
}

// side is one of a merchant's lists.
type side int

const (
	buying side = iota
	selling
	buyingBack
)

// counter is the action that opens one side of a merchant's counter.
type counter struct {
	env      *Env
	merchant *wire.Visit
	side     side
}

func (t counter) Perform(kit.Host) tea.Cmd {
	env := t.env
	l := kit.NewDetailList(env, 0, func() inventory { return readInventory(env.State) }, t.compose)
	next := [...]string{buying: "Sell", selling: "Next list", buyingBack: "Buy"}
	p := listPage(l, kit.KeyLabel{Key: "Tab", Label: next[t.side], Click: nil})
	p.Lasts = besideFixture(env.View.Zone, t.merchant.Fixture)
	env.Open(p)
	return nil
}

func (t counter) compose(b inventory) kit.ListContents {
	list := kit.ListContents{Tabs: []kit.ListTab{{Name: "BUY"}, {Name: "SELL"}}, Corner: "you have " + hud.Sum(t.env.Words, b.sheet.Gold)}
	if len(b.sheet.Sold) > 0 || t.side == buyingBack {
		list.Tabs, list.Corner = append(list.Tabs, kit.ListTab{Name: "BUY BACK"}), hud.Sum(t.env.Words, b.sheet.Gold)
	}
	for i := range list.Tabs {
		if side(i) != t.side {
			list.Tabs[i].Open = counter{t.env, t.merchant, side(i)}
		}
	}
	switch t.side {
	case buying:
		list.Entries = t.wares(b)
	case selling:
		list.Entries, list.Empty = forSale(t.env, b), "You have nothing to sell."
	case buyingBack:
		list.Entries, list.Empty = sold(t.env, b), "The last ten things that you sell can be bought back here, for what you were paid."
	}
	return list
}

func (t counter) wares(b inventory) (entries []kit.ListEntry) {
	for i := range t.merchant.Wares {
		item := &t.merchant.Wares[i]
		entries = append(entries, b.offer(item, "Buy", purchase(t.env, item.Kind)))
	}
	return entries
}

func sold(env *Env, b inventory) (entries []kit.ListEntry) {
	for i := range b.sheet.Sold {
		item := &b.sheet.Sold[i]
		e := b.offer(item, "Buy back", env.sending(wire.Intent{Kind: wire.BuyBack, Item: item.ID}))
		e.ID = fmt.Sprint(item.ID) // these never stack
		entries = append(entries, e)
	}
	return entries
}

// offer lists an item that can be had for its price.
func (b inventory) offer(item *wire.Item, verb string, buy kit.Action) kit.ListEntry {
	e := priced(b.sheet.Words, b.entry(item), item.Price)
	if item.Price > b.sheet.Gold {
		e.Ink, e.NoteInk = kit.InkQuiet, kit.InkQuiet
	}
	e.Options = []kit.ListOption{{Key: "Enter", Label: verb + " for " + hud.Sum(b.sheet.Words, item.Price), Do: buy}}
	return e
}

// purchase is the action that buys one of a kind. The list stays as it is, so
// its key buys another however fast it is tapped.
func purchase(env *Env, kind string) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Repeats().AllowTaps()
		env.Send(wire.Intent{Kind: wire.Buy, Name: kind})
		return nil
	})
}

func forSale(env *Env, b inventory) (entries []kit.ListEntry) {
	count, _ := b.needless()
	add := func(item *wire.Item) {
		e := b.entry(item)
		if b.wears(item) {
			e.Note = "worn"
		}
		e = priced(env.Words, e, item.Worth)
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Sell for " + hud.Sum(env.Words, item.Worth), Question: b.questionBefore("Sell", item), Do: env.sending(wire.Intent{Kind: wire.Sell, Item: item.ID})}}
		if count > 0 {
			e.Options = append(e.Options, kit.ListOption{Key: "x", Label: "Sell all worse", Do: env.sending(wire.Intent{Kind: wire.SellWorse})})
		}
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
func priced(words *wire.Vocabulary, e kit.ListEntry, amount int) kit.ListEntry {
	if e.Note == "" {
		e.NoteInk = kit.InkPlain
	}
	e.Note += strings.Repeat(" ", max(1, 4-kit.Digits(amount))) + hud.Sum(words, amount)
	return e
}
