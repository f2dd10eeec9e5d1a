package pages

import (
	"cmp"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// mailState is what a visit knows of the player's mail.
type mailState struct {
	box     *wire.Mailbox // nil until the server has answered
	problem string
}

// fetch makes a request that a Mailbox answers.
func (p *mailState) fetch(env *Env, request wire.Request) tea.Cmd {
	return client.Ask(env.server, request, func(box wire.Mailbox) tea.Cmd {
		*p = mailState{box: &box}
		return nil
	}, func(refusal *wire.Refusal) { p.problem = refusal.Reason })
}

func offerMail(c *kit.Card, v visit, width int) {
	if !v.Mailbox {
		return
	}
	collect := func(id wire.ItemID) kit.Action {
		return kit.ActionFunc(func() tea.Cmd { return v.next.mail.fetch(v.env, wire.Collect{ID: id}) })
	}
	c.Paragraph(v.mail.problem, width, kit.InkCaution)
	switch box := v.mail.box; {
	case box == nil && v.mail.problem == "":
		c.Add(kit.InkQuiet.Render("Looking for your mail..."))
	case box == nil:
	case len(box.Letters)+len(box.Parcels) == 0:
		c.Paragraph(v.env.Words.Text("No mail. What does not fit in your {bag} is sent here."), width, kit.InkQuiet)
	default:
		c.AddEntry(" Take all that fits", collect(0))
		for _, letter := range box.Letters {
			c.AddEntry(" "+kit.Sanitize(letter.What)+"  "+kit.InkQuiet.Render(kit.Sanitize(letter.Note)), collect(letter.ID))
		}
		for _, parcel := range box.Parcels {
			c.AddEntry(" "+kit.Sanitize(parcel.What), collect(parcel.ID))
			describeParcel(c, parcel, width)
		}
	}
	if v.mail.box != nil {
		offerParcels(c, v, width)
	}
}

// describeParcel says where one is from. Each line of its note is quoted, so that none can pass for the game's.
func describeParcel(c *kit.Card, parcel wire.Parcel, width int) {
	const indent = 3
	from := "from " + cmp.Or(parcel.Other, "a character that is no more")
	switch {
	case parcel.Returned:
		addIndented(c, indent, "Your parcel to "+cmp.Or(parcel.Other, "someone")+" came back. "+parcel.Note, width, kit.InkQuiet)
		return
	case parcel.Days > 0:
		from += ", " + inDays(parcel.Days) + " left"
	}
	addIndented(c, indent, from, width, kit.InkQuiet)
	for rest := kit.Sanitize(parcel.Note); rest != ""; {
		var line string
		line, rest = kit.Wrap(rest, width-indent-len(`""`))
		addIndented(c, indent, `"`+line+`"`, width, kit.InkNews)
	}
}

func offerParcels(c *kit.Card, v visit, width int) {
	if v.ParcelDays > 0 {
		c.Add("")
		c.AddEntry(" Send a parcel", kit.ActionFunc(func() tea.Cmd { return openParcel(v.env, v.Visit) }))
	}
	for _, parcel := range v.mail.box.Sent {
		addIndented(c, 3, fmt.Sprintf("To %s: %s, %s left", parcel.Other, parcel.What, inDays(parcel.Days)), width, kit.InkQuiet)
	}
}
