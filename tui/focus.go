package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
)

// takesText reports whether keys are text just now. Nothing may then change the
// page by itself, or the rest of the words would be taken for commands.
func (m *model) takesText() bool {
	return m.page.openField() != nil || m.narrator != nil && m.narrator.number != ""
}

// interrupt opens a page that the player did not ask for, once they are not typing.
func (m *model) interrupt(open func()) {
	if m.takesText() {
		m.deferred = open
	} else {
		open()
	}
}

func (m *model) openDeferred() {
	if open := m.deferred; open != nil && !m.busy {
		m.deferred = nil
		open()
	}
}

// pressEach takes a key with Alt for Esc and that key, which are the same bytes,
// except where it edits text by the word.
func (m *model) pressEach(press tea.KeyPressMsg, now time.Time) tea.Cmd {
	bare, joined := input.AfterEsc(press)
	if !joined || m.takesText() {
		return m.pressOnce(press, now)
	}
	escaped := m.pressOnce(tea.KeyPressMsg{Code: tea.KeyEscape}, now)
	return tea.Batch(escaped, m.pressOnce(bare, now))
}

// wheel moves through whatever list is open, as the arrows do.
func (m *model) wheel(wheel tea.MouseWheelMsg) tea.Cmd {
	switch {
	case m.console != nil:
		return m.console.update(m, wheel)
	case !m.choosing():
	case wheel.Button == tea.MouseWheelUp:
		return m.scroll(tea.KeyUp)
	case wheel.Button == tea.MouseWheelDown:
		return m.scroll(tea.KeyDown)
	}
	return nil
}

func (m *model) scroll(arrow rune) tea.Cmd {
	update := m.page.update
	if m.page.scroll != nil {
		update = m.page.scroll
	}
	return update(m, tea.KeyPressMsg{Code: arrow})
}

// openField returns the line of text that keys go to, or nil.
func (p *page) openField() *field {
	if p.field == nil {
		return nil
	}
	return p.field()
}
