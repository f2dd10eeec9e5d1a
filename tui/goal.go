package tui

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// goalPanel shows what to do next, and the way to the stairs down. The way is a
// point of the compass, since a count of steps would change at every one.
func goalPanel() panel {
	type goal struct {
		text, way  string
		here       bool
		unexplored bool
	}
	return shows(func(s *state) goal {
		stairs, known := s.stairs.on(s.view.Chart)
		g := goal{text: s.view.Self.Goal}
		if known {
			g.way, g.here = bearing(stairs.Sub(s.view.Self.At)), stairs == s.view.Self.At
		} else if s.view.Zone.Depth != s.view.Self.Sheet.Depths {
			g.unexplored = true
		}
		return g
	}, func(c *canvas, g *goal) {
		width, height := c.Size()
		y := 0
		for text := g.text; text != "" && y < height; y++ {
			p, line := c.row(y), text
			if y < height-1 {
				line, text = wrap(text, width)
			}
			p.clipped(line, width, inkPlain)
			c.button(0, y, width, commandNamed("quests"))
		}
		if p := c.row(y); g.unexplored {
			drawKey(c, &p, keyLabel{"o", c.worded("explores", "Explore"), "explore"})
		} else if g.way != "" {
			c.button(0, y, width, commandNamed("down"))
			p.text(">", inkStairs)
			p.text(" is ", inkQuiet)
			p.text(g.way, inkPlain)
			if g.here {
				p.text(c.worded(": press >", ": tap Down"), inkPlain)
			}
		}
	})
}

// goalHeading is over the goal in a sidebar.
const goalHeading = "GOAL"

// goalRows is how many rows the narrowest sidebar gives a goal, to show it whole.
func goalRows(text string) (rows int) {
	for ; text != ""; rows++ {
		_, text = wrap(text, minSidebar-2)
	}
	return min(max(rows, 3), 5)
}

func findStairs(chart *wire.Chart) (wire.Point, bool) {
	across := (chart.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for n, chunk := range chart.Chunks {
		if chunk == nil {
			continue
		}
		if i := slices.Index(chunk[:], wire.StairsDown); i >= 0 {
			return wire.Point{
				X: n%across*wire.ChunkSide + i%wire.ChunkSide,
				Y: n/across*wire.ChunkSide + i/wire.ChunkSide,
			}, true
		}
	}
	return wire.Point{}, false
}

// bearing names the nearest of eight directions.
func bearing(way wire.Point) string {
	along := func(this, other int) int {
		switch {
		case this == 0 || 2*max(this, -this) < max(other, -other):
			return 1
		case this < 0:
			return 0
		}
		return 2
	}
	return [3][3]string{
		{"north-west", "north", "north-east"},
		{"west", "here", "east"},
		{"south-west", "south", "south-east"},
	}[along(way.Y, way.X)][along(way.X, way.Y)]
}

// stairFinder remembers where the stairs down are.
type stairFinder struct {
	searched *wire.Chart
	at       wire.Point
	known    bool
}

// on searches a chart only if it is new and lacks the stairs where they were.
func (f *stairFinder) on(chart *wire.Chart) (at wire.Point, known bool) {
	if chart != f.searched {
		if f.searched = chart; !f.known || chart.At(f.at) != wire.StairsDown {
			f.at, f.known = findStairs(chart)
		}
	}
	return f.at, f.known
}
