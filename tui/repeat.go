package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
)

const (
	// doublePress is how soon a key or a click must come again to be a slip of
	// the finger. Nobody has by then read what the first one brought.
	doublePress = 350 * time.Millisecond
	// keyRepeat is longer than the gap between the repeats of a held key.
	keyRepeat = 100 * time.Millisecond
)

// gesture is a key, or with no key a click on a cell.
type gesture struct {
	key  string
	x, y int
}

// like allows for a pointer that slips into the next column.
func (g gesture) like(other gesture) bool {
	return g.key == other.key && g.y == other.y && max(g.x-other.x, other.x-g.x) <= 1
}

// repeatGuard makes a choice act once, when the second half of a double press
// would fall on whatever came next. Any other key in between ends its watch.
type repeatGuard struct {
	last  gesture
	at    time.Time // of last
	held  bool      // whether last is a key that is held down
	until time.Time // the same gesture before this is a slip
}

// slip takes note of a gesture, and reports whether it only repeats a choice.
func (r *repeatGuard) slip(g gesture, now time.Time) bool {
	again := g.like(r.last)
	r.held = again && now.Sub(r.at) < keyRepeat
	r.last, r.at = g, now
	if !again || !now.Before(r.until) {
		r.disarm()
		return false
	}
	if r.held {
		r.arm()
	}
	return true
}

// arm marks the present gesture as a choice.
func (r *repeatGuard) arm() { r.until = r.at.Add(doublePress) }

// disarm lets the present gesture be repeated at any pace.
func (r *repeatGuard) disarm() { r.until = time.Time{} }

// choosing reports whether the page is one on which things are chosen: the
// title, the death card, a dialog or a list. The console asks before it acts.
func (m *model) choosing() bool {
	return m.console == nil && !m.page.typing && (m.view == nil || m.busy || m.dead())
}

// pressOnce passes on a key, unless it repeats a choice.
func (m *model) pressOnce(press tea.KeyPressMsg, now time.Time) tea.Cmd {
	key := input.GameKey(press)
	if m.repeats.slip(gesture{key: key}, now) {
		if key == "enter" && m.view != nil && !m.busy && !m.dead() {
			return openChatTentatively(m)
		}
		return nil
	}
	if m.choosing() && (key == "enter" || key == "space" && !m.takesText()) {
		m.repeats.arm()
	}
	return m.press(press)
}

// clickOnce passes on a click, unless it repeats a choice. One that opens a
// page is a choice too.
func (m *model) clickOnce(click tea.MouseClickMsg, now time.Time) tea.Cmd {
	if click.Button != tea.MouseLeft || m.repeats.slip(gesture{x: click.X, y: click.Y}, now) {
		return nil
	}
	wasBusy := m.busy
	if m.choosing() {
		m.repeats.arm()
	}
	cmd := m.click(click)
	if m.busy && !wasBusy {
		m.repeats.arm()
	}
	return cmd
}

// openChatTentatively answers an Enter on the map that follows hard on a choice.
// From a person it is a slip, but a script is that quick and means to chat. So
// the line opens, and closes again unless text comes at once.
func openChatTentatively(m *model) tea.Cmd {
	openChat(m, "")
	tentative, edit := true, m.page.update
	m.page.update = func(m *model, msg tea.Msg) tea.Cmd {
		slipped := tentative && m.burst == input.NoBurst && isStep(msg)
		tentative = false
		if !slipped {
			return edit(m, msg)
		}
		m.resume()
		return m.page.update(m, msg)
	}
	footer, ended := m.page.footer, m.server.ctx.Done()
	return func() tea.Msg {
		select {
		case <-ended:
			return nil
		case <-time.After(doublePress):
		}
		return answer(func() tea.Cmd {
			if tentative && m.page.footer == footer {
				m.resume()
			}
			return nil
		})
	}
}
