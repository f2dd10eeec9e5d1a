package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

const maxCommand = 200

// openPrompt takes a /command on the bottom line, and leaves the map in view.
func openPrompt(m *model, _ string) tea.Cmd {
	line := newField(maxCommand)
	m.open(page{
		stage: &m.floorMap,
		footer: shows(func(*state) draft { return line.draft() }, func(c *canvas, d *draft) {
			width, _ := c.Size()
			c.Text(0, 0, "/", inkKey.cell)
			d.draw(c.Sub(screen.Rect{X: 1, W: width - 1, H: 1}), inkPlain)
		}),
		update: func(m *model, msg tea.Msg) tea.Cmd {
			if !isEnter(msg) {
				line.edit(msg)
				return nil
			}
			m.resume()
			return obey(m, line.input.Value())
		},
	})
	return nil
}

// obey carries out what was typed after a slash.
func obey(m *model, typed string) tea.Cmd {
	name, args, _ := strings.Cut(strings.TrimSpace(typed), " ")
	if c := commandNamed(strings.ToLower(name)); c != nil {
		return c.do(m, strings.TrimSpace(args))
	}
	if name != "" {
		m.log.add(wire.Line{Tone: wire.Refused, Text: "There is no /" + screen.Truncate(name, 20) + ". /help lists the commands."})
	}
	return nil
}
