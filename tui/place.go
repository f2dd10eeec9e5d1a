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

// floorPanel names the floor, and counts the company if there is room.
func floorPanel() panel {
	type floor struct {
		name         string
		here, online int
	}
	return shows(func(s *state) floor {
		return floor{s.view.Floor, s.view.Players, max(s.online, s.view.Players)}
	}, func(c *canvas, f *floor) {
		p := c.row(0)
		p.clipped(f.name, p.room(), inkHeading)
		online, here := digits(f.online)+len(" online"), digits(f.here)+len(" here, ")
		if p.room() <= online {
			return
		}
		if p.room() > online+here {
			p.right(online + here)
			p.number(f.here, inkQuiet)
			p.text(" here, ", inkQuiet)
		}
		p.right(online)
		c.button(p.x, 0, online, commandNamed("who"))
		p.number(f.online, inkQuiet)
		p.text(" online", inkQuiet)
	})
}
