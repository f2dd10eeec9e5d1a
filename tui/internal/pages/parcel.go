package pages

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// longestName is more than any character's.
const longestName = 32

// parcelDraft is a parcel that is being packed.
type parcelDraft struct {
	wire.SendParcel
	sending bool
	problem string // why the server refused it
}

// packing is what the page of a parcel is made from.
type packing struct {
	parcelDraft
	inventory
	env  *Env
	days int
	next *parcelDraft // what actions change, for the next frame to read
}

// openParcel opens the page on which a parcel is packed, for as long as the player is beside a mailbox.
func openParcel(env *Env, mailbox *wire.Visit) tea.Cmd {
	draft := new(parcelDraft)
	read := func() packing { return packing{*draft, readInventory(env.State), env, mailbox.ParcelDays, draft} }
	page := listPage(kit.NewDetailList(env, 0, read, packing.compose))
	page.Lasts = besideFixture(env.View.Zone, mailbox.Fixture)
	env.Open(page)
	return nil
}

func (p packing) compose() kit.ListContents {
	list := kit.ListContents{Tabs: []kit.ListTab{{Name: "PARCEL"}}, Corner: "you have " + hud.Sum(p.env.Words, p.sheet.Gold)}
	list.Entries = []kit.ListEntry{
		p.textEntry("To", &p.next.To, longestName, "The name of any character, online or not. Your own others will do."),
		p.textEntry("Note", &p.next.Note, wire.MaxNote, fmt.Sprintf("A few words if you like, up to %d characters.", wire.MaxNote)),
		goldEntry(p.env, p.Gold, p.sheet.Gold, func(sum int) { p.next.Gold = sum }),
		p.sendEntry(),
	}
	list.AddHeading(p.env.Words.Text("Your {bag}"), "one item to a parcel")
	for i := range p.sheet.Bag {
		item := &p.sheet.Bag[i]
		e, label, chosen := p.entry(item), "Pack it", item.ID
		if item.ID == p.Item {
			e.Note, e.NoteInk, label, chosen = "packed", kit.InkGood, "Take it out", 0
		}
		e.ID = fmt.Sprint("bag ", i)
		e.Options = []kit.ListOption{{Key: "Enter", Label: label, Do: kit.ActionFunc(func() tea.Cmd {
			p.next.Item = chosen
			return nil
		})}}
		list.Entries = append(list.Entries, e)
	}
	return list
}

func (p packing) textEntry(label string, text *string, limit int, about string) kit.ListEntry {
	now := *text
	ask := lineEntry{env: p.env, label: label, start: now, limit: limit, answered: func(typed string) { *text = kit.Sanitize(typed) }}
	return kit.ListEntry{
		ID: label, Mark: hud.ItemFigure(' ', false), Text: label + ": " + now, Ink: kit.InkPlain, NoteInk: kit.InkQuiet,
		Describe: func(c *kit.Card, width int) { c.Paragraph(about, width, kit.InkQuiet) },
		Options:  []kit.ListOption{{Key: "Enter", Label: "Type", Do: ask}},
	}
}

// contents is what has been packed.
func (p packing) contents() wire.Offer {
	packed := wire.Offer{Gold: p.Gold}
	if i := slices.IndexFunc(p.sheet.Bag, func(item wire.Item) bool { return item.ID == p.Item }); i >= 0 {
		one := p.sheet.Bag[i]
		one.Count = 1
		packed.Items = []wire.Item{one}
	}
	return packed
}

func (p packing) sendEntry() kit.ListEntry {
	what := offerInWords(p.env.Words, p.contents())
	e := kit.ListEntry{ID: "send", Mark: hud.ItemFigure('=', false), Text: "Send it", Ink: kit.InkStrong, NoteInk: kit.InkQuiet}
	var lacking string
	switch {
	case p.sending:
		lacking = askingServer
	case p.Item == 0 && p.Gold == 0:
		lacking = p.env.Words.Text("Pack an item, some {gold} or both.")
	case p.To == "":
		lacking = "Say whom it is for."
	default:
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Send", Question: fmt.Sprintf("Send %s to %s?", what, p.To), Do: kit.ActionFunc(p.send)}}
	}
	e.Describe = func(c *kit.Card, width int) {
		c.Paragraph(cmp.Or(lacking, p.problem), width, kit.InkCaution)
		c.Labelled("In it", what, width, kit.InkPlain)
		c.Paragraph("It comes back to you if it is not collected in "+inDays(p.days)+".", width, kit.InkQuiet)
	}
	return e
}

// send keeps the name for the next parcel.
func (p packing) send() tea.Cmd {
	p.next.sending, p.next.problem = true, ""
	return client.Ask(p.env.server, p.SendParcel, func(wire.Mailbox) tea.Cmd {
		*p.next = parcelDraft{SendParcel: wire.SendParcel{To: p.next.To}}
		return nil
	}, func(refusal *wire.Refusal) {
		p.next.sending, p.next.problem = false, refusal.Reason
		p.env.Refuse(refusal.Reason)
	})
}

func inDays(days int) string {
	if days == 1 {
		return "1 day"
	}
	return fmt.Sprint(days, " days")
}
