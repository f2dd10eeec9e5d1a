package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// openWholeMap shows all that is known of the floor at once.
func openWholeMap(env *Env, _ string) tea.Cmd {
	env.Open(hud.Page{Stage: kit.Memo(env.State, readWholeMap, drawWholeMap), Footer: backBar, Wide: true, Update: env.SwitchPage})
	return nil
}

type wholeMap struct {
	chart *wire.Chart
	self  wire.Point
	floor string
}

func readWholeMap(s *client.State) wholeMap {
	return wholeMap{s.View.Chart, s.View.Self.At, s.View.Floor}
}

func drawWholeMap(c *kit.Canvas, a *wholeMap) {
	width, height := c.Size()
	var right int
	if a.chart.Width*2 <= width && a.chart.Height <= height {
		right = a.drawWhole(c)
	} else {
		right = a.drawShrunk(c)
	}
	if x := right + 3; width-x >= 14 {
		y := height/2 - 2
		p := kit.Pen{Region: &c.Region, X: x, Y: y}
		p.Clipped(a.floor, p.Room(), kit.InkHeading)
		for i, key := range []struct {
			mark, meaning string
			ink           *kit.Ink
		}{{"@", "you", kit.InkOwnFigure}, {"<", "way up", kit.InkStairs}, {">", "way down", kit.InkStairs}} {
			c.Text(x, y+2+i, key.mark, key.ink.Cell)
			c.Text(x+2, y+2+i, key.meaning, kit.InkPlain.Cell)
		}
	}
}

// drawWhole draws tiles as the map does, and returns the column after them.
func (a *wholeMap) drawWhole(c *kit.Canvas) int {
	width, height := c.Size()
	left, top := (width-a.chart.Width*2)/2, (height-a.chart.Height)/2
	for y := range a.chart.Height {
		p := kit.Pen{Region: &c.Region, X: left, Y: top + y}
		for x := range a.chart.Width {
			if at := (wire.Point{X: x, Y: y}); at == a.self {
				p.Figure(kit.Figure{Glyph: '@', Sign: '<', Style: kit.InkOwnFigure.Cell})
			} else {
				p.Figure(hud.TerrainFigure(a.chart.TerrainAt(at), true))
			}
		}
	}
	return left + a.chart.Width*2
}

// drawShrunk draws only what can be walked on, in half blocks. Each half stands
// for a square of tiles, as small as lets the floor fit. It returns the column
// after them.
func (a *wholeMap) drawShrunk(c *kit.Canvas) int {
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
				c.Set(left+x, top+y, rune(stairs), kit.InkStairs.Cell)
			} else {
				c.Set(left+x, top+y, [...]rune{' ', '▀', '▄', '█'}[halves], kit.InkQuiet.Cell)
			}
		}
	}
	c.Set(left+a.self.X/scale, top+a.self.Y/(2*scale), '@', kit.InkOwnFigure.Cell)
	return left + across
}
