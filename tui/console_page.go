package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/console"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// OpenConsole opens the admin console, and runs a command in it if one is given.
func (m *model) OpenConsole(line string) tea.Cmd {
	if m.state.Plain {
		const advice = "The console is drawn, not read out. ssh HOST admin help lists the same commands in plain lines."
		m.state.Refuse(advice)
		if m.state.View == nil {
			m.server.End(&wire.Farewell{Reason: advice})
		}
		return nil
	}
	c := console.New(m.server, m, line)
	m.console = c
	m.Open(hud.Page{Stage: c, Alone: true, Update: c.Update, Field: c.Field})
	return nil
}

// InWorld reports whether the player has a character in the world.
func (m *model) InWorld() bool { return m.state.View != nil }

// InDanger reports whether the warning on screen promises that Esc returns to play.
func (m *model) InDanger() bool { return hud.UrgesEscape(m.state) }

// flushConsole sends off what the console has asked for, and lets it go once its
// page has closed, whatever closed it.
func (m *model) flushConsole() tea.Cmd {
	c := m.console
	if c == nil {
		return nil
	}
	if m.page.Stage != kit.Panel(c) {
		c.Close()
		m.console = nil
	}
	return c.Flush()
}
