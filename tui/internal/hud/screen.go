package hud

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// Orders is what a click on the play screen may ask for, besides the commands
// that its buttons name.
type Orders interface {
	// Send passes an intent to the zone.
	Send(wire.Intent)
	// OpenPlayer offers what can be done about a player.
	OpenPlayer(name string) tea.Cmd
}

// Screen draws the open page, and the panels round it.
type Screen struct {
	state  *client.State
	orders Orders
	// The maps outlive pages and layouts, so that they keep their places.
	floor, watchedFloor *Map

	shape shape // that the canvases were placed for
	all   []*kit.Canvas
	live  []livePanel // one for each of them
	goal  string      // that shape.goalRows was counted for
}

// shape is all that a layout depends on, but for the window's size.
type shape struct {
	page                      *Page
	watching                  bool
	arrivals, watchedArrivals int
	// boss makes room for a boss's health. The row stays once it is made, or the
	// map would jump whenever the boss passed behind a pillar.
	boss      bool
	run       bool // whether the player is in one, whose clocks have the boss's row while no boss is in sight
	chat      bool // whether there has been any; only then does a small layout lend it the log's rows
	vitals    int  // besides health
	goalRows  int  // in a narrow sidebar
	partyRows int  // the rest of the party
	companion bool // the player has one
	quick     bool // whether the quick bar has a row. Like the boss's, it stays for the floor
	lagging   bool // whether the link is poor
}

// NewScreen makes the screen of one connection.
func NewScreen(s *client.State, floor *Map, to Orders) *Screen {
	return &Screen{state: s, floor: floor, orders: to, shape: shape{goalRows: goalRows("")}}
}

// Draw brings a grid up to date, touching only the cells that may have changed.
// A page that is changed in place, but for Watching, needs an Invalidate first.
func (h *Screen) Draw(grid *screen.Grid, open *Page) { h.draw(grid.All(), open) }

func (h *Screen) draw(all screen.Region, open *Page) {
	now := h.shapeFor(open)
	changed := h.state.TakeChanges()
	if now != h.shape {
		h.shape, changed = now, client.AllParts
		h.layOut(all)
	}
	for i := range h.live {
		h.live[i].refresh(changed, &h.state.Clock)
	}
}

// Invalidate makes the next Draw lay everything out afresh, as a new size needs.
func (h *Screen) Invalidate() { h.shape.page = nil }

// Canvases returns each panel's place, as last drawn.
func (h *Screen) Canvases() []*kit.Canvas { return h.all }

// ActionAt returns what a click on a cell does, or nil.
func (h *Screen) ActionAt(x, y int) kit.Action {
	for _, c := range h.all {
		for _, b := range c.Buttons {
			if b.Area.Contains(x, y) {
				return b.Action
			}
		}
	}
	return nil
}

func (h *Screen) shapeFor(open *Page) shape {
	s := h.state
	now := shape{
		page: open, watching: open.Watching, arrivals: s.Arrivals, boss: s.MetBoss,
		chat: s.Chat.Added > 0, goalRows: h.shape.goalRows, partyRows: len(s.Party.Members) - 1,
	}
	if s.Watch != nil {
		now.watchedArrivals = s.Watch.Arrivals
	}
	if s.View == nil {
		return now
	}
	now.run, now.companion = s.View.Run != nil, s.View.Self.Companion.Name != ""
	now.vitals = len(s.View.Self.Vitals)
	now.quick = h.shape.quick && now.arrivals == h.shape.arrivals || needsQuickBar(s)
	now.lagging = s.View.Self.RoundTrip >= client.PoorRoundTrip
	if goal := s.View.Self.Goal; goal != h.goal {
		h.goal, now.goalRows = goal, goalRows(goal)
	}
	return now
}

func (h *Screen) layOut(all screen.Region) {
	switch w := h.state.Watch; {
	case w == nil:
		h.watchedFloor = nil
	case h.watchedFloor == nil || h.watchedFloor.state != &w.State:
		h.watchedFloor = NewMap(&w.State)
	}
	a := arrangement{shape: h.shape, state: h.state, orders: h.orders, all: all}
	a.width, a.height = all.Size()
	a.all.Clear()
	a.arrange(h.floor, h.watchedFloor)
	h.all, h.live = a.canvases, livePanels(a.canvases)
}
