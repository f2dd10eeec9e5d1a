package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
)

// unpasted returns what a key means if it is part of a paste that the terminal
// did not mark. On the map and in lists it means nothing, and where text is
// typed the end of a pasted line is a space.
func (m *model) unpasted(press tea.KeyPressMsg) (_ tea.KeyPressMsg, heeded bool) {
	if m.burst == input.LinesIfTyping { // settled by where its first key falls
		if m.burst = input.NoBurst; m.page.typing {
			m.burst = input.ManyLines
		}
	}
	if m.burst == input.NoBurst || m.view == nil || press.Mod.Contains(tea.ModCtrl) {
		return press, true
	}
	if _, list := m.page.stage.(spoken); list || !m.busy {
		return press, false
	}
	if m.page.typing && m.burst == input.ManyLines && isEnter(press) {
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}, true
	}
	return press, true
}
