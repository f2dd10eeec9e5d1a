package tui

// tooSmallPanel stands in for everything in a window under the least size. The
// game goes on, so health and position come first.
func tooSmallPanel() panel {
	type vitals struct {
		inWorld       bool
		label         string
		health, limit int
		position      position
	}
	return shows(func(s *state) vitals {
		if s.view == nil {
			return vitals{}
		}
		return vitals{true, s.view.Self.Sheet.HealthLabel(), s.view.Self.Health, s.view.Self.MaxHealth, readPosition(s)}
	}, func(c *canvas, v *vitals) {
		p := c.row(0)
		width, y := p.room(), 0
		if v.inWorld {
			p.text(v.label, inkStrong)
			p.x++
			p.fraction(v.health, v.limit, healthInk(v.health, v.limit))
			p.x++
			if _, height := c.Size(); p.room() < positionWidth && height > 1 {
				p = c.row(1)
			}
			v.position.draw(&p)
			y = p.y + 1
		}
		for text := "Ctrl-C quits. This window is too small: make it 40x20 or more."; text != ""; y++ {
			var line string
			line, text = wrap(text, width)
			c.Text(0, y, line, inkPlain.cell)
		}
	})
}
