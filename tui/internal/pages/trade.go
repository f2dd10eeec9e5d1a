package pages

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// tradeMemory is what outlasts the page of a trade while the player chats, or looks at another page.
type tradeMemory struct {
	page      *hud.Page // nil unless they are trading
	cancelled uint32    // the number of the last intent to call a trade off
}

// ShowTrade opens the page of the player's trade, if they have one and no other page is open. So
// nobody trades unawares. The zone ends a trade at the first sign of a fight, and the page goes with it.
func (env *Env) ShowTrade() {
	memory := &env.trading
	if env.View == nil || env.View.Trade == nil {
		*memory = tradeMemory{}
		return
	}
	if env.Busy || env.View.Answered < memory.cancelled {
		return
	}
	if memory.page == nil {
		memory.page = new(tradePage(env))
	}
	env.Open(*memory.page)
}

// bargain is what the page of a trade is made from.
type bargain struct {
	*wire.Trade
	inventory
	env *Env
}

func readBargain(env *Env) bargain { return bargain{env.View.Trade, readInventory(env.State), env} }

func tradePage(env *Env) hud.Page {
	list := kit.NewDetailList(env, 0, func() bargain { return readBargain(env) }, bargain.compose)
	review := kit.ActionFunc(func() tea.Cmd { return reviewTrade(env) })
	cancel := kit.ActionFunc(func() tea.Cmd {
		env.Resume()
		env.Send(wire.Intent{Kind: wire.CancelTrade})
		env.trading.cancelled, _ = env.server.LastSent()
		return nil
	})
	return hud.Page{
		Wide: true, Stage: list, Back: cancel,
		Lasts: func(view *wire.View) bool { return view.Trade != nil },
		Footer: kit.KeyBar(
			kit.KeyLabel{Key: "Esc", Label: "Call it off", Click: cancel}, kit.KeyLabel{Key: "c", Label: "Confirm", Click: review},
			kit.KeyLabel{Key: "w s", Label: "Choose"}, kit.KeyLabel{Key: "Ctrl-T", Label: "Chat", Click: kit.Command("chat")},
		),
		Update: func(msg tea.Msg) tea.Cmd {
			if press, ok := msg.(tea.KeyPressMsg); ok && input.GameKey(press) == "c" {
				return review()
			}
			return list.Update(msg)
		},
	}
}

func (b bargain) compose() kit.ListContents {
	list := kit.ListContents{Tabs: []kit.ListTab{{Name: "TRADE"}}, Corner: "you have " + hud.Sum(b.env.Words, b.sheet.Gold)}
	list.Entries = append(list.Entries, b.status())
	b.listTheirs(&list)
	b.listMine(&list)
	list.AddHeading(b.env.Words.Text("Your {bag}"), fmt.Sprintf("%d/%d", len(b.sheet.Bag), b.sheet.BagSize))
	for i := range b.sheet.Bag {
		list.Entries = append(list.Entries, b.fromBag(i))
	}
	return list
}

// status is the first row, which sums the trade up and leads to confirming it.
func (b bargain) status() kit.ListEntry {
	e := kit.ListEntry{ID: "status", Mark: hud.ItemFigure('=', false), Text: "Confirm the trade", Ink: kit.InkStrong, NoteInk: kit.InkQuiet}
	e.Describe = func(c *kit.Card, width int) {
		if b.empty() {
			c.Paragraph(b.env.Words.Text("Offer things from your {bag}, or {gold}. Nothing changes hands until both of you have confirmed the same offers."), width, kit.InkPlain)
			return
		}
		c.Paragraph(b.Obstacle, width, kit.InkCaution)
		c.Labelled("You give", offerInWords(b.env.Words, b.Mine), width, kit.InkPlain)
		c.Labelled("You get", offerInWords(b.env.Words, b.Theirs), width, kit.InkPlain)
	}
	switch {
	case b.Mine.Confirmed:
		e.Text = "Waiting for " + b.With
	case b.Obstacle == "":
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Look it over", Do: kit.ActionFunc(func() tea.Cmd { return reviewTrade(b.env) })}}
	}
	return e
}

func (b bargain) empty() bool {
	return len(b.Mine.Items)+len(b.Theirs.Items)+b.Mine.Gold+b.Theirs.Gold == 0
}

func addOfferHeading(list *kit.ListContents, text string, offer wire.Offer) {
	heading := kit.ListEntry{Text: text, Ink: kit.InkHeading, NoteInk: kit.InkGood}
	if offer.Confirmed {
		heading.Note = "confirmed"
	}
	list.Entries = append(list.Entries, heading)
}

func (b bargain) listTheirs(list *kit.ListContents) {
	addOfferHeading(list, b.With+" offers", b.Theirs)
	for i := range b.Theirs.Items {
		e := b.entry(&b.Theirs.Items[i])
		e.ID = "theirs " + e.ID
		list.Entries = append(list.Entries, e)
	}
	switch {
	case b.Theirs.Gold > 0:
		list.Entries = append(list.Entries, kit.ListEntry{
			ID: "their gold", Mark: hud.ItemFigure(hud.SignGold, false), Text: b.env.Words.Text("{gold}"), Ink: kit.InkPlain, Note: hud.Sum(b.env.Words, b.Theirs.Gold), NoteInk: kit.InkCaution,
			Describe: func(c *kit.Card, width int) {
				c.Paragraph(b.env.Words.Textf("%s offers {%d gold}.", b.With, b.Theirs.Gold), width, kit.InkPlain)
			},
		})
	case len(b.Theirs.Items) == 0:
		list.Entries = append(list.Entries, kit.ListEntry{Text: "    nothing yet", Ink: kit.InkQuiet, NoteInk: kit.InkQuiet})
	}
}

func (b bargain) listMine(list *kit.ListContents) {
	addOfferHeading(list, "You offer", b.Mine)
	for i := range b.Mine.Items {
		item := &b.Mine.Items[i]
		e := b.entry(item)
		e.ID, e.Options = "mine "+e.ID, []kit.ListOption{b.takeBack("Enter", item)}
		list.Entries = append(list.Entries, e)
	}
	offer := func(sum int) { b.env.Send(wire.Intent{Kind: wire.OfferGold, Amount: sum}) }
	list.Entries = append(list.Entries, goldEntry(b.env, b.Mine.Gold, b.sheet.Gold, offer))
}

func (b bargain) takeBack(key string, item *wire.Item) kit.ListOption {
	return kit.ListOption{Key: key, Label: "Take back", Do: b.env.sending(wire.Intent{Kind: wire.WithdrawItem, Item: item.ID})}
}

// fromBag lists one place in the bag. It stays listed once it is offered, and so does the cursor.
func (b bargain) fromBag(place int) kit.ListEntry {
	item := &b.sheet.Bag[place]
	e := b.entry(item)
	e.ID = fmt.Sprint("bag ", place)
	same := func(other wire.Item) bool { return other.ID == item.ID || item.Slot == "" && other.Kind == item.Kind }
	at := slices.IndexFunc(b.Mine.Items, same)
	offered := 0
	if at >= 0 { // stacks of one kind are offered in their order
		offered = countOf(b.Mine.Items, same) - countOf(b.sheet.Bag[:place], same)
	}
	if offered < item.Count {
		e.Options = append(e.Options, kit.ListOption{Key: "Enter", Label: "Offer", Do: kit.ActionFunc(func() tea.Cmd {
			b.env.Repeats().AllowTaps()
			b.env.Send(wire.Intent{Kind: wire.OfferItem, Item: item.ID})
			return nil
		})})
	}
	if offered > 0 {
		e.Ink, e.NoteInk, e.Note = kit.InkQuiet, kit.InkQuiet, "offered"
		if offered < item.Count {
			e.Note = fmt.Sprint(offered, " offered")
		}
		e.Options = append(e.Options, b.takeBack("x", &b.Mine.Items[at]))
	}
	return e
}

func countOf(items []wire.Item, counts func(wire.Item) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n += item.Count
		}
	}
	return n
}
