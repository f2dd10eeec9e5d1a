package tui

import "example.com/undercroft/game/wire"

// positionWidth is enough for the deepest and largest floors.
const positionWidth = len("D99 (999,999)")

// position is where the player is. Scripts read it off the screen, in the form
// D2 (13,13).
type position struct {
	depth int
	at    wire.Point
}

func readPosition(s *state) position { return position{s.view.Zone.Depth, s.view.Self.At} }

func positionPanel() panel {
	return shows(readPosition, func(c *canvas, where *position) {
		p := c.row(0)
		where.draw(&p)
	})
}

// draw uses the plain ink, since any other would add to the bytes of every step.
func (where position) draw(p *pen) {
	p.text("D", inkPlain)
	p.number(where.depth, inkPlain)
	p.text(" (", inkPlain)
	p.number(where.at.X, inkPlain)
	p.text(",", inkPlain)
	p.number(where.at.Y, inkPlain)
	p.text(")", inkPlain)
}

func floorPanel() panel {
	return shows(func(s *state) string { return s.view.Floor }, func(c *canvas, name *string) {
		p := c.row(0)
		p.clipped(*name, p.room(), inkHeading)
	})
}

const companyWidth = len(" 99 here, 9999 online -")

// companyPanel counts the players, at the right end of a ruled line.
func companyPanel() panel {
	type company struct{ here, online int }
	return shows(func(s *state) company {
		return company{s.view.Players, max(s.online, s.view.Players)}
	}, func(c *canvas, n *company) {
		c.Fill('─', inkQuiet.cell)
		p := c.row(0)
		p.right(len("  here,  online ") + digits(n.here) + digits(n.online) + 1)
		c.button(p.x, 0, p.room(), commandNamed("who"))
		p.text(" ", inkQuiet)
		p.number(n.here, inkQuiet)
		p.text(" here, ", inkQuiet)
		p.number(n.online, inkQuiet)
		p.text(" online ", inkQuiet)
	})
}
