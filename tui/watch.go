package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
)

// watch is another player's view, with a state of its own so that the usual
// panels can draw it.
type watch struct {
	name string
	state
}

// startWatching opens the page before it asks, because the first view may come
// before the answer, and be the only one of a player who stands still.
func startWatching(m *model, name string) tea.Cmd {
	if name == "" {
		return openWho(m, "")
	}
	w := &watch{name: name}
	w.borrowed = true
	m.watch = w
	m.open(watchPage())
	return ask(m, wire.Watch{Name: name}, func(wire.Done) tea.Cmd {
		if m.watch == nil { // the request to stop may have overtaken this one
			return petition(m, wire.Watch{}, "")
		}
		return nil
	}, func(refusal *wire.Refusal) {
		m.refuse(refusal.Reason)
		if m.watch == w {
			m.closeWatch()
		}
	})
}

// resumeWatching starts, once, the watching that the connection was opened for.
func (m *model) resumeWatching() tea.Cmd {
	name := m.toWatch
	if name == "" {
		return nil
	}
	m.toWatch = ""
	return startWatching(m, name)
}

// watchPage takes no key that would move the player's own body.
func watchPage() page {
	return page{
		watching: true,
		footer:   keyBar(keyLabel{"Esc", "Stop watching", backCommand}, keyLabel{"Enter", "Chat", "chat"}),
		update: func(m *model, msg tea.Msg) tea.Cmd {
			if press, ok := msg.(tea.KeyPressMsg); ok && input.GameKey(press) == "/" {
				return openPrompt(m, "")
			}
			return switchPage(m, msg)
		},
	}
}

// stopWatching tells the server once the page has closed, whatever closed it.
func (m *model) stopWatching(then tea.Cmd) tea.Cmd {
	if m.watch == nil || m.page.watching {
		return then
	}
	m.watch = nil
	return tea.Batch(then, petition(m, wire.Watch{}, ""))
}

func (m *model) watchEnded(reason string) {
	if m.watch == nil {
		return
	}
	m.watch = nil
	m.inform(reason)
	m.closeWatch()
}

func (m *model) closeWatch() {
	if m.page.typing { // the rest of the line must not turn into steps
		m.page.watching, m.layout = false, nil
	} else {
		m.resume()
	}
}

func (m *model) seeWatched(view *wire.View, now time.Time) {
	w := m.watch
	if w == nil || view == nil {
		return
	}
	if old := w.view; !view.Continues(old) {
		w.impact, m.layout = impact{}, nil
		w.floorMap.recentre()
	} else {
		w.impact.observe(old, view)
	}
	w.view, w.name = view, view.Self.Name
	w.clock.set(view.Now, now)
}

// nextChange is when the frame goes out of date, by either zone's clock.
func (s *state) nextChange() time.Time {
	next := s.clock.nextChange()
	if s.watch != nil {
		if theirs := s.watch.clock.nextChange(); next.IsZero() || !theirs.IsZero() && theirs.Before(next) {
			return theirs
		}
	}
	return next
}

// watched draws a panel from the watched player's state. Nothing in it can be
// clicked, since a click would act on the watcher's own body.
type watched struct{ panel }

func (p watched) refresh(s *state, c *canvas) {
	if s.watch.view != nil {
		p.panel.refresh(&s.watch.state, c)
		c.buttons = c.buttons[:0]
	}
}

// watchBanner says whose view this is. It has neither "HP" nor a position, which
// scripts take for the player's own.
func watchBanner() panel {
	type subject struct {
		name, floor          string
		depth, health, limit int
	}
	return shows(func(s *state) subject {
		v := s.watch.view
		if v == nil {
			return subject{name: s.watch.name}
		}
		return subject{s.watch.name, v.Floor, v.Zone.Depth, v.Self.Health, v.Self.MaxHealth}
	}, func(c *canvas, w *subject) {
		c.Fill(' ', inkChosen.cell)
		p := c.row(0)
		p.text(" WATCHING ", inkChosen)
		p.clipped(w.name, 20, inkChosen)
		if w.limit == 0 {
			return
		}
		p.text("  ", inkChosen)
		p.fraction(w.health, w.limit, inkChosen)
		p.text("  depth ", inkChosen)
		p.number(w.depth, inkChosen)
		p.text("  ", inkChosen)
		p.clipped(w.floor, p.room(), inkChosen)
	})
}

// allowWatchers takes "on" or "off", and asks if given neither.
func allowWatchers(m *model, word string) tea.Cmd {
	switch strings.ToLower(word) {
	case "on":
		return petition(m, wire.Watchable{Allow: true}, "Others may watch you.")
	case "off":
		return petition(m, wire.Watchable{}, "Nobody may watch you. /watchers on undoes it.")
	}
	m.open(dialog(unchanging, func(struct{}, int) card {
		page := card{title: "Being watched"}
		page.entry(" Let others watch me ", obeying("watchers on"))
		page.entry(" Let nobody watch me ", obeying("watchers off"))
		return page
	}))
	return nil
}
