package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// openWholeMap shows all that is known of the floor at once, and the ways found.
func openWholeMap(env *Env, _ string) tea.Cmd {
	env.Open(hud.Page{Stage: kit.Memo(env.State, readWholeMap, drawWholeMap), Footer: wholeMapBar(env), Wide: true, Update: env.SwitchPage})
	return nil
}

func wholeMapBar(env *Env) kit.Panel {
	return kit.KeyBar(
		kit.KeyLabel{Key: "Esc", Label: "Back to the game", Click: kit.Back{}},
		kit.KeyLabel{Key: "/ways", Label: env.Words.Text("{Floors}"), Click: kit.Command("ways")},
		legendKey,
	)
}

// The panel beside the map, and the least that it leaves the map.
const waysWidth, leastMapWidth = 26, 36

type wholeMap struct {
	chart *wire.Chart
	self  wire.Point
	floor string
	words *wire.Vocabulary
	ways  waysFound
	inRun bool
	fork  [2]wire.Exit // a run's ways on
}

func readWholeMap(s *client.State) wholeMap {
	a := wholeMap{words: s.Words, chart: s.View.Chart, self: s.View.Self.At, floor: s.View.Floor, ways: readWaysFound(s), inRun: s.Run() != nil}
	if a.inRun {
		copy(a.fork[:], client.WaysOn(s.View))
	}
	return a
}

func drawWholeMap(c *kit.Canvas, a *wholeMap) {
	width, height := c.Size()
	if width >= leastMapWidth+waysWidth {
		width -= waysWidth
		c.Within(screen.Rect{X: width, W: waysWidth, H: height}, a.drawPanel)
	}
	c.Within(screen.Rect{W: width, H: height}, func(c *kit.Canvas) {
		if a.chart.Width*2 <= width && a.chart.Height <= height {
			a.drawWhole(c)
		} else {
			a.drawShrunk(c)
		}
	})
}

// drawPanel has the floor's name, the map's key and the chart of floors.
func (a *wholeMap) drawPanel(c *kit.Canvas) {
	width, height := c.Size()
	p := c.Row(0)
	p.Clipped(a.floor, p.Room(), kit.InkHeading)
	if a.inRun {
		c.Within(screen.Rect{Y: 2, W: width, H: max(0, height-2)}, func(c *kit.Canvas) { drawFork(c, a.fork) })
		return
	}
	p = c.Row(1)
	p.Text("<", kit.InkStairs)
	p.Text(" way up  ", kit.InkPlain)
	p.Text(">", kit.InkStairs)
	p.Text(" way down", kit.InkPlain)
	p = c.Row(2)
	p.Text("@", kit.InkOwnFigure)
	p.Text(" you    ", kit.InkPlain)
	p.Text(">>", kit.InkSideStairs)
	p.Text(a.words.Text(" side {stairs}"), kit.InkPlain)
	const firstWay = 4
	c.Within(screen.Rect{Y: firstWay, W: width, H: max(0, height-firstWay)}, a.ways.draw)
}

// drawWhole draws tiles as the map does.
func (a *wholeMap) drawWhole(c *kit.Canvas) {
	width, height := c.Size()
	left, top := (width-a.chart.Width*2)/2, (height-a.chart.Height)/2
	for y := range a.chart.Height {
		p := kit.Pen{Region: &c.Region, X: left, Y: top + y}
		for x := range a.chart.Width {
			if at := (wire.Point{X: x, Y: y}); at == a.self {
				p.Figure(kit.Figure{Glyph: '@', Sign: '<', Style: kit.InkOwnFigure.Cell})
			} else {
				p.Figure(hud.TerrainFigure(a.chart.TerrainAt(at), hud.Far))
			}
		}
	}
}

// drawShrunk draws only what can be walked on, in half blocks. Each half stands
// for a square of tiles, as small as lets the floor fit.
func (a *wholeMap) drawShrunk(c *kit.Canvas) {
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
	for _, side := range a.sideStairs() {
		c.Text(left+side.X/scale, top+side.Y/(2*scale), ">>", kit.InkSideStairs.Cell)
	}
	c.Set(left+a.self.X/scale, top+a.self.Y/(2*scale), '@', kit.InkOwnFigure.Cell)
}

func (a *wholeMap) sideStairs() (found []wire.Point) {
	for i := range a.chart.Width * a.chart.Height {
		if at := (wire.Point{X: i % a.chart.Width, Y: i / a.chart.Width}); a.chart.TerrainAt(at).ID == wire.SideStairs {
			found = append(found, at)
		}
	}
	return found
}
