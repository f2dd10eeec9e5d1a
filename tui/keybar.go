package tui

import tea "charm.land/bubbletea/v2"

// keyLabel is a reminder of a key, which can be clicked if it names a command.
type keyLabel struct{ key, label, command string }

var playKeys = []keyLabel{
	{"wasd", "Move", ""},
	{"1-6", "Abilities", ""},
	{"Tab", "Target", "target"},
	{"e", "Use", "use"},
	{"x", "Look", "look"},
	{"o", "Explore", "explore"},
	{">", "Down", "down"},
	{"b", "Book", "book"},
	{"m", "Map", "map"},
	{"?", "Help", "help"},
	{"Esc", "Menu", "menu"},
}

// keyBar shows as many reminders as fit on a row.
func keyBar(labels ...keyLabel) panel {
	return fixed(func(c *canvas) {
		p := c.row(0)
		for _, l := range labels {
			if l.width() > p.room() {
				return
			}
			drawKey(c, &p, l)
			p.x += 3
		}
	})
}

// backBar is the bottom line of a page that Esc closes.
var backBar = fixed(func(c *canvas) {
	p, l := c.row(0), keyLabel{key: "Esc", label: "Back to the game"}
	c.button(0, 0, l.width(), goBack{})
	drawKey(c, &p, l)
})

func (l keyLabel) width() int { return len(l.key) + 1 + len(l.label) }

func drawKey(c *canvas, p *pen, l keyLabel) {
	if command := commandNamed(l.command); command != nil {
		c.button(p.x, p.y, l.width(), command)
	}
	p.text(l.key, inkKey)
	p.x++
	p.text(l.label, inkPlain)
}

// goBack is the action that closes the open page.
type goBack struct{}

func (goBack) perform(m *model) tea.Cmd {
	m.resume()
	return nil
}
