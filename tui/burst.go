package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// pastePause is how long a person may be expected to take to fetch a paste. A
// script sends its line as soon as chat is open.
const pastePause = time.Second

// seeBurst takes note of how the next keys came. A whole line that comes to an
// open chat after a pause is a paste, and so is the rest of it.
func (m *model) seeBurst(burst input.Burst, now time.Time) {
	m.burst = burst
	paused := now.Sub(m.repeats.LastAt()) >= pastePause || now.Sub(m.pastedAt) < input.BurstGap
	if burst == input.OneLine && m.page.Typing && paused {
		m.burst, m.pastedAt = input.ManyLines, now
	}
}

// filterPaste returns what a key means if it is part of a paste that the terminal
// did not mark. On the map and in lists it means nothing, and where text is
// typed the end of a pasted line is a space.
func (m *model) filterPaste(press tea.KeyPressMsg) (_ tea.KeyPressMsg, heeded bool) {
	if m.burst == input.LinesIfTyping { // settled by where its first key falls
		m.burst = input.Bunched
		if m.page.Typing {
			m.burst = input.ManyLines
		}
	}
	if m.burst == input.NoBurst || m.burst == input.Bunched || m.state.View == nil || press.Mod.Contains(tea.ModCtrl) {
		return press, true
	}
	if _, list := m.page.Stage.(kit.Describer); list && !m.page.Typing || !m.state.Busy {
		return press, false
	}
	if m.page.Typing && m.burst == input.ManyLines && kit.IsEnter(press) {
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}, true
	}
	return press, true
}
