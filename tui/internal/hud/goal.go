package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// goalPanel shows what to do next, and the way to the stairs down. The way is a
// point of the compass, since a count of steps would change at every one.
func goalPanel(s *client.State) kit.Panel {
	type goal struct {
		text, way  string
		here       bool
		unexplored bool
	}
	return memoOf(client.PartGoal|client.PartPosition|client.PartFloor, s, func(s *client.State) goal {
		stairs, known := s.StairsDown()
		g := goal{text: s.View.Self.Goal}
		if known {
			g.way, g.here = bearing(stairs.Sub(s.View.Self.At)), stairs == s.View.Self.At
		} else if exit, leadsOn := s.View.Exit(wire.Down); leadsOn && !exit.Home {
			g.unexplored = true
		}
		return g
	}, func(c *kit.Canvas, g *goal) {
		width, height := c.Size()
		y := 0
		for text := g.text; text != "" && y < height; y++ {
			p, line := c.Row(y), text
			if y < height-1 {
				line, text = kit.Wrap(text, width)
			}
			p.Clipped(line, width, kit.InkPlain)
			c.Button(0, y, width, kit.Command("quests"))
		}
		if p := c.Row(y); g.unexplored {
			kit.DrawKey(c, &p, kit.KeyLabel{Key: "o", Label: c.Wording("explores", "Explore"), Click: kit.Command("explore")})
		} else if g.way != "" {
			c.Button(0, y, width, kit.Command("down"))
			p.Text(">", kit.InkStairs)
			p.Text(" is ", kit.InkQuiet)
			p.Text(g.way, kit.InkPlain)
			if g.here {
				p.Text(c.Wording(": press >", ": tap Down"), kit.InkPlain)
			}
		}
	})
}

// goalRows is how many rows the narrowest sidebar gives a goal, to show it whole.
func goalRows(text string) (rows int) {
	for ; text != ""; rows++ {
		_, text = kit.Wrap(text, minSidebar-2)
	}
	return min(max(rows, 3), 5)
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
