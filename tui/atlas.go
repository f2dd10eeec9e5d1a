package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// openAtlas shows all that is known of the floor at once.
func openAtlas(m *model, _ string) tea.Cmd {
	m.open(page{stage: shows(readAtlas, drawAtlas), footer: backBar, wide: true, update: switchPage})
	return nil
}

type atlas struct {
	chart *wire.Chart
	self  wire.Point
	floor string
}

func readAtlas(s *state) atlas { return atlas{s.view.Chart, s.view.Self.At, s.view.Floor} }

func drawAtlas(c *canvas, a *atlas) {
	width, height := c.Size()
	var right int
	if a.chart.Width*2 <= width && a.chart.Height <= height {
		right = a.drawWhole(c)
	} else {
		right = a.drawShrunk(c)
	}
	if x := right + 3; width-x >= 14 {
		y := height/2 - 2
		p := pen{region: &c.Region, x: x, y: y}
		p.clipped(a.floor, p.room(), inkHeading)
		for i, key := range []struct {
			mark, meaning string
			ink           *ink
		}{{"@", "you", inkOwnFigure}, {"<", "way up", inkStairs}, {">", "way down", inkStairs}} {
			c.Text(x, y+2+i, key.mark, key.ink.cell)
			c.Text(x+2, y+2+i, key.meaning, inkPlain.cell)
		}
	}
}

// drawWhole draws tiles as the map does, and returns the column after them.
func (a *atlas) drawWhole(c *canvas) int {
	width, height := c.Size()
	left, top := (width-a.chart.Width*2)/2, (height-a.chart.Height)/2
	for y := range a.chart.Height {
		p := pen{region: &c.Region, x: left, y: top + y}
		for x := range a.chart.Width {
			if at := (wire.Point{X: x, Y: y}); at == a.self {
				p.figure(figure{'@', '<', inkOwnFigure.cell})
			} else {
				p.figure(terrain(a.chart.At(at), true))
			}
		}
	}
	return left + a.chart.Width*2
}

// drawShrunk draws only what can be walked on, in half blocks. Each half stands
// for a square of tiles, as small as lets the floor fit. It returns the column
// after them.
func (a *atlas) drawShrunk(c *canvas) int {
	width, height := c.Size()
	ceil := func(n, by int) int { return (n + by - 1) / by }
	scale := max(1, ceil(a.chart.Width, width), ceil(a.chart.Height, 2*height))
	across, down := ceil(a.chart.Width, scale), ceil(a.chart.Height, 2*scale)
	left, top := (width-across)/2, (height-down)/2
	for y := range down {
		for x := range across {
			halves, stairs := 0, wire.Unknown
			for i := range 2 * scale * scale {
				tile := a.chart.At(wire.Point{X: x*scale + i%scale, Y: 2*y*scale + i/scale})
				if tile.Walkable() {
					halves |= 1 << (i / (scale * scale))
				}
				if tile == wire.StairsUp || tile == wire.StairsDown {
					stairs = tile
				}
			}
			if stairs != wire.Unknown {
				c.Set(left+x, top+y, rune(stairs), inkStairs.cell)
			} else {
				c.Set(left+x, top+y, [...]rune{' ', '▀', '▄', '█'}[halves], inkQuiet.cell)
			}
		}
	}
	c.Set(left+a.self.X/scale, top+a.self.Y/(2*scale), '@', inkOwnFigure.cell)
	return left + across
}
