package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/pages"
)

// Open gives the keys to a page, until Esc or Resume.
func (m *model) Open(p hud.Page) {
	m.page = &p
	m.state.Busy = m.state.View != nil
	m.painter.SetMouse(!p.Selectable)
}

// Home is the page of play, or else the death card or the end of a run.
func (m *model) Home() hud.Page {
	if m.state.OutOfPlay() {
		return m.outOfPlay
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

// life is all that decides which page is home. Whatever is open closes when it changes.
type life struct {
	inWorld, dead, over bool
	run                 wire.RunID
}

func (m *model) life() life {
	l := life{inWorld: m.state.View != nil, dead: m.state.Dead()}
	if run := m.state.Run(); run != nil {
		l.run, l.over = run.ID, run.Over
	}
	return l
}

// seeLifeChange turns to the page that is now home. A line that is being typed stays open.
func (m *model) seeLifeChange(first bool) {
	switch {
	case m.state.RunOver():
		m.outOfPlay = pages.RunEnd(m.env)
	case m.state.Dead():
		m.outOfPlay = pages.Death(m.env)
	}
	if m.state.RunOver() && !m.takesText() {
		m.repeats.AwaitPause() // keys from the fight must not sweep the page away
	}
	switch {
	case first || !m.takesText():
		m.Resume()
	case m.page.Typing:
		home := m.Home()
		m.page.Stage, m.page.Wide, m.page.Watching = home.Stage, home.Wide, false
		m.hud.Invalidate()
	}
}
