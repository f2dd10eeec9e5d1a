package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/pages"
)

func (m *model) press(press tea.KeyPressMsg) (cmd tea.Cmd) {
	before, _ := m.server.LastSent()
	switch key := input.GameKey(press); {
	case key == "ctrl+c":
		cmd = m.server.Leave()
	case key == "ctrl+l":
		m.painter.Repaint()
	case key == "esc" && m.page.Back != nil:
		cmd = m.page.Back.Perform(m.env)
	case key == "esc" && m.state.Busy && m.console == nil:
		m.Resume()
	case m.narrator != nil:
		cmd = m.narrator.Press(press)
	default:
		cmd = m.page.Update(press)
	}
	if sent, _ := m.server.LastSent(); sent == before && m.state.View != nil && m.server.Walking(m.state.View) {
		m.server.Send(wire.Intent{Kind: wire.Halt})
	}
	return cmd
}

// steppedSince reports whether the latest intent is a step, and newer than a number.
func (m *model) steppedSince(seq uint32) bool {
	sent, kind := m.server.LastSent()
	return sent != seq && kind == wire.Move
}

func (m *model) click(click tea.MouseClickMsg) tea.Cmd {
	if a := m.hud.ActionAt(click.X, click.Y); a != nil {
		return a.Perform(m.env)
	}
	return m.page.Update(click)
}

// takesText reports whether keys are text just now. Nothing may then change the
// page by itself, or the rest of the words would be taken for commands.
func (m *model) takesText() bool {
	return m.page.OpenField() != nil || m.narrator != nil && m.narrator.TakesNumber()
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
		return m.console.Update(wheel)
	case !m.choosing():
	case wheel.Button == tea.MouseWheelUp:
		return m.scroll(tea.KeyUp)
	case wheel.Button == tea.MouseWheelDown:
		return m.scroll(tea.KeyDown)
	}
	return nil
}

func (m *model) scroll(arrow rune) tea.Cmd {
	update := m.page.Update
	if m.page.Scroll != nil {
		update = m.page.Scroll
	}
	return update(tea.KeyPressMsg{Code: arrow})
}

// choosing reports whether the page is one on which things are chosen: the
// title, the death card, a dialog or a list. The console asks before it acts.
func (m *model) choosing() bool {
	return m.console == nil && !m.page.Typing && (m.state.View == nil || m.state.Busy || m.state.OutOfPlay())
}

// pressOnce passes on a key, unless it repeats a choice.
func (m *model) pressOnce(press tea.KeyPressMsg, now time.Time) tea.Cmd {
	key := input.GameKey(press)
	repeated := m.repeats.Observe(kit.Gesture{Key: key}, now)
	if repeated && key != "ctrl+c" {
		if key == "enter" && m.state.View != nil && !m.state.Busy && !m.state.OutOfPlay() {
			return pages.OpenChatTentatively(m.env, func() bool { return m.burst == input.NoBurst })
		}
		return nil
	}
	if m.choosing() && (key == "enter" || key == "space" && !m.takesText()) {
		m.repeats.Arm()
	}
	return m.press(press)
}

// clickOnce passes on a click, unless it repeats a choice. One that opens a
// page is a choice too.
func (m *model) clickOnce(click tea.MouseClickMsg, now time.Time) tea.Cmd {
	if click.Button != tea.MouseLeft {
		return nil
	}
	repeated := m.repeats.Observe(kit.Gesture{X: click.X, Y: click.Y}, now)
	if repeated {
		return nil
	}
	wasBusy := m.state.Busy
	if m.choosing() {
		m.repeats.Arm()
	}
	cmd := m.click(click)
	if m.state.Busy && !wasBusy {
		m.repeats.Arm()
	}
	return cmd
}

// Repeats is the guard against double presses.
func (m *model) Repeats() *kit.RepeatGuard { return &m.repeats }
