package tui

import (
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/pages"
)

// Open gives the keys to a page, until Esc or Resume.
func (m *model) Open(p hud.Page) {
	m.page = &p
	m.state.Busy = m.state.View != nil
	m.painter.SetMouse(!p.Selectable)
}

// Home is the page of play, or the death card if there is no playing.
func (m *model) Home() hud.Page {
	if m.state.Dead() {
		return m.deathCard
	}
	return pages.Play(m.env)
}

// Resume closes whatever is open.
func (m *model) Resume() {
	m.Open(m.Home())
	m.state.Busy = false
}

// Page is the page that has the keys.
func (m *model) Page() *hud.Page { return m.page }

// Interrupted reports whether a page waits for the player to finish typing.
func (m *model) Interrupted() bool { return m.deferred != nil }

// interrupt opens a page that the player did not ask for, once they are not typing.
func (m *model) interrupt(open func()) {
	if m.takesText() {
		m.deferred = open
	} else {
		open()
	}
}

func (m *model) openDeferred() {
	if open := m.deferred; open != nil && !m.state.Busy {
		m.deferred = nil
		open()
	}
}

// seeLifeChange turns to play or to the death card. A line that is being typed stays open.
func (m *model) seeLifeChange(first bool) {
	if m.state.Dead() {
		m.deathCard = pages.Death(m.env)
	}
	switch {
	case first || !m.takesText():
		m.Resume()
	case m.page.Typing:
		m.page.Stage, m.page.Watching = m.Home().Stage, false
		m.hud.Invalidate()
	}
}
