package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// tooSmallPanel stands in for everything in a window under the least size. The
// game goes on, so health and position come first.
func tooSmallPanel(s *client.State) kit.Panel {
	type vitals struct {
		inWorld       bool
		label         string
		health, limit int
		position      position
	}
	return kit.Memo(s, func(s *client.State) vitals {
		if s.View == nil {
			return vitals{}
		}
		return vitals{true, s.View.Self.Sheet.HealthLabel(), s.View.Self.Health, s.View.Self.MaxHealth, readPosition(s)}
	}, func(c *kit.Canvas, v *vitals) {
		p := c.Row(0)
		width, y := p.Room(), 0
		if v.inWorld {
			p.Text(v.label, kit.InkStrong)
			p.X++
			p.Fraction(v.health, v.limit, healthInk(v.health, v.limit))
			p.X++
			if _, height := c.Size(); p.Room() < positionWidth && height > 1 {
				p = c.Row(1)
			}
			v.position.draw(&p)
			y = p.Y + 1
		}
		for text := "Ctrl-C quits. This window is too small: make it 40x20 or more."; text != ""; y++ {
			var line string
			line, text = kit.Wrap(text, width)
			c.Text(0, y, line, kit.InkPlain.Cell)
		}
	})
}
