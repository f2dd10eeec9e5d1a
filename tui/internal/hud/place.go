package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// positionWidth is enough for the deepest and largest floors.
const positionWidth = len("D99 (999,999)")

// position is where the player is. Scripts read it off the screen, in the form
// D2 (13,13), where the pack may have other letters for D.
type position struct {
	prefix string
	depth  int
	at     wire.Point
}

func readPosition(s *client.State) position {
	return position{s.Words.Text("{D}"), s.View.Zone.Depth, s.View.Self.At}
}

func positionPanel(s *client.State) kit.Panel {
	return memoOf(client.PartPosition, s, readPosition, func(c *kit.Canvas, where *position) {
		p := c.Row(0)
		where.draw(&p)
	})
}

// draw uses the plain ink, since any other would add to the bytes of every step.
func (where position) draw(p *kit.Pen) {
	p.Text(where.prefix, kit.InkPlain)
	p.Number(where.depth, kit.InkPlain)
	p.Text(" (", kit.InkPlain)
	p.Number(where.at.X, kit.InkPlain)
	p.Text(",", kit.InkPlain)
	p.Number(where.at.Y, kit.InkPlain)
	p.Text(")", kit.InkPlain)
}

func floorPanel(s *client.State) kit.Panel {
	return memoOf(client.PartFloor, s, func(s *client.State) string { return s.View.Floor }, func(c *kit.Canvas, name *string) {
		p := c.Row(0)
		p.Clipped(*name, p.Room(), kit.InkHeading)
	})
}

const playerCountWidth = len(" 99 here, 9999 online -")

// playerCountPanel counts the players, at the right end of a ruled line.
func playerCountPanel(s *client.State) kit.Panel {
	type company struct{ here, online int }
	return memoOf(client.PartCensus, s, func(s *client.State) company {
		return company{s.View.Players, max(s.Online, s.View.Players)}
	}, func(c *kit.Canvas, n *company) {
		c.Fill('─', kit.InkQuiet.Cell)
		p := c.Row(0)
		p.Right(len("  here,  online ") + kit.Digits(n.here) + kit.Digits(n.online) + 1)
		c.Button(p.X, 0, p.Room(), kit.Command("who"))
		p.Text(" ", kit.InkQuiet)
		p.Number(n.here, kit.InkQuiet)
		p.Text(" here, ", kit.InkQuiet)
		p.Number(n.online, kit.InkQuiet)
		p.Text(" online ", kit.InkQuiet)
	})
}
