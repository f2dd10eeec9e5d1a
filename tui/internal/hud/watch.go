package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// watched draws a panel from the watched player's state. Nothing in it can be
// clicked, since a click would act on the watcher's own body.
type watched struct {
	state *client.State
	panel kit.Panel
}

func (p watched) Refresh(c *kit.Canvas) {
	if p.state.View != nil {
		p.panel.Refresh(c)
		c.Buttons = c.Buttons[:0]
	}
}

// watchBanner says whose view this is. It has neither "HP" nor a position, which
// scripts take for the player's own.
func watchBanner(s *client.State) kit.Panel {
	type subject struct {
		name, floor   string
		address       wire.FloorAddress
		health, limit int
	}
	return kit.Memo(s, func(s *client.State) subject {
		v := s.Watch.View
		if v == nil {
			return subject{name: s.Watch.Name}
		}
		return subject{s.Watch.Name, v.Floor, v.Zone.Floor(), v.Self.Health, v.Self.MaxHealth}
	}, func(c *kit.Canvas, w *subject) {
		c.Fill(' ', kit.InkChosen.Cell)
		p := c.Row(0)
		p.Text(" WATCHING ", kit.InkChosen)
		p.Clipped(w.name, 20, kit.InkChosen)
		if w.limit == 0 {
			return
		}
		p.Text("  ", kit.InkChosen)
		p.Fraction(w.health, w.limit, kit.InkChosen)
		p.Text("  ", kit.InkChosen)
		p.Clipped(w.address.Label(s.Words), p.Room(), kit.InkChosen)
		p.Text("  ", kit.InkChosen)
		p.Clipped(w.floor, p.Room(), kit.InkChosen)
	})
}
