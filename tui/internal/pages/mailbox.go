package pages

import (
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
	case len(box.Letters) == 0:
		c.Paragraph("No mail. What does not fit in your bag is sent here.", width, kit.InkQuiet)
	default:
		c.AddEntry(" Take all that fits", collect(0))
		for _, letter := range box.Letters {
			c.AddEntry(" "+kit.Sanitize(letter.What)+"  "+kit.InkQuiet.Render(kit.Sanitize(letter.Note)), collect(letter.ID))
		}
	}
}
