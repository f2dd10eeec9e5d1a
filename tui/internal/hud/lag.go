package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

const lagWidth = len(" lag 9000 ms")

// lagPanel shows a poor link's round trip, at the right end of a ruled line. It is
// an alarm once it is longer than the grace that a zone gives.
func lagPanel(s *client.State) kit.Panel {
	return kit.Memo(s, func(s *client.State) wire.Tick { return s.View.Self.RoundTrip }, func(c *kit.Canvas, roundTrip *wire.Tick) {
		ms, in := int(roundTrip.Duration().Milliseconds()), kit.InkCaution
		if *roundTrip > wire.MaxGrace {
			in = kit.InkBad
		}
		c.Fill('─', kit.InkQuiet.Cell)
		p := c.Row(0)
		p.Right(len(" lag  ms") + kit.Digits(ms))
		p.Text(" lag ", in)
		p.Number(ms, in)
		p.Text(" ms", in)
	})
}
