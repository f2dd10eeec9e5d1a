package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// nameField is a little longer than any name, so that the server gets to say
// why a long one will not do.
const nameField = 24

// title is the first screen, which asks for a name. The first view ends it.
type title struct {
	titleText
	name     *field
	entering bool // Enter was pressed, and has not been refused
}

// titleText is what the title screen shows.
type titleText struct {
	greeting wire.Greeting
	greeted  bool
	problem  string // with the name
	draft    draft
}

func openTitle(m *model) tea.Cmd {
	t := &title{name: newField(nameField)}
	read := func(*state) titleText {
		t.draft = t.name.draft()
		return t.titleText
	}
	m.open(page{stage: shows(read, drawTitle), update: t.update})
	return ask(m, wire.Hello{}, func(greeting wire.Greeting) tea.Cmd {
		t.greeting, t.greeted, t.problem = greeting, true, greeting.Note
		m.online = max(m.online, greeting.Online)
		if t.name.input.Value() == "" {
			t.name.set(greeting.Suggested)
		}
		if t.entering { // Enter came before the greeting did
			return t.create(m)
		}
		return nil
	}, func(refusal *wire.Refusal) { m.end(&wire.Farewell{Reason: refusal.Reason}) })
}

func (t *title) update(m *model, msg tea.Msg) tea.Cmd {
	switch {
	case t.entering:
	case !isEnter(msg):
		t.name.edit(msg)
	default:
		t.entering = true
		if t.greeted {
			return t.create(m)
		}
	}
	return nil
}

func (t *title) create(m *model) tea.Cmd {
	request := wire.Create{Name: strings.TrimSpace(t.name.input.Value())}
	return ask(m, request, func(wire.Done) tea.Cmd { return nil }, func(refusal *wire.Refusal) {
		t.entering, t.problem = false, refusal.Reason
		if refusal.Suggestion != "" {
			t.name.set(refusal.Suggestion)
			t.problem += " How about " + refusal.Suggestion + "?"
		}
	})
}

func drawTitle(c *canvas, t *titleText) {
	if !t.greeted {
		return
	}
	width, height := c.Size()
	const below = 8 // rows from the name to the foot
	name := newBanner(t.greeting.Title, width, height-vaultRows-below-3)
	y := max(0, (height-name.height()-vaultRows-below-3)/2)
	name.draw(c, y)
	y += name.height() + 1
	c.centre(y, screen.Truncate(t.greeting.Tagline, width), inkPlain)
	drawVault(c, y+1)
	y += vaultRows + 2

	const label = "Your name  "
	p := c.row(y)
	p.x = (width - len(label) - nameField - 3) / 2
	p.text(label, inkStrong)
	p.text("[", inkQuiet)
	t.draft.draw(c.Sub(screen.Rect{X: p.x, Y: y, W: nameField + 1, H: 1}), inkSelf)
	p.x += nameField + 1
	p.text("]", inkQuiet)

	paragraph := func(text string, in *ink) {
		for text != "" {
			var line string
			line, text = wrap(text, min(width-2, 72))
			y++
			c.centre(y, line, in)
		}
	}
	paragraph(t.problem, inkBad)
	if t.problem == "" {
		y++
	}
	paragraph("Press Enter to descend", inkKey)
	y++
	if !t.greeting.HasKey {
		paragraph("No SSH key was seen: you are a guest.", inkCaution)
	}
	company := "Be the first down"
	if t.greeting.Online > 0 {
		company = fmt.Sprintf("%d online", t.greeting.Online)
	}
	paragraph(company+"  ·  Ctrl-C leaves", inkQuiet)
}
