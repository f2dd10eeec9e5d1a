package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// post is what a visit knows of the player's mail.
type post struct {
	box     *wire.Mailbox // nil until the server has answered
	problem string
}

// fetch makes a request that a Mailbox answers.
func (p *post) fetch(m *model, request wire.Request) tea.Cmd {
	return ask(m, request, func(box wire.Mailbox) tea.Cmd {
		*p = post{box: &box}
		return nil
	}, func(refusal *wire.Refusal) { p.problem = refusal.Reason })
}

func offerMail(c *card, v visit, width int) {
	if !v.Mailbox {
		return
	}
	collect := func(id wire.ItemID) action {
		return deed(func(m *model) tea.Cmd { return v.next.mail.fetch(m, wire.Collect{ID: id}) })
	}
	c.paragraph(v.mail.problem, width, inkCaution)
	switch box := v.mail.box; {
	case box == nil && v.mail.problem == "":
		c.add(inkQuiet.Render("Looking for your mail..."))
	case box == nil:
	case len(box.Letters) == 0:
		c.paragraph("No mail. What does not fit in your bag is sent here.", width, inkQuiet)
	default:
		c.entry(" Take all that fits", collect(0))
		for _, letter := range box.Letters {
			c.entry(" "+inert(letter.What)+"  "+inkQuiet.Render(inert(letter.Note)), collect(letter.ID))
		}
	}
}
