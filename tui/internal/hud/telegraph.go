package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// What the ground shows, in both columns of a tile.
const (
	signHostile  = 'x'
	signFriendly = ':'
	signImpact   = '*'
)

// TelegraphFigure is how the ground under a telegraph looks.
func TelegraphFigure(t *wire.Telegraph) kit.Figure {
	if t.Hostile {
		return kit.Figure{Glyph: signHostile, Sign: signHostile, Style: kit.InkBad.Cell}
	}
	return kit.Figure{Glyph: signFriendly, Sign: signFriendly, Style: kit.InkNews.Cell}
}

// layGround lays what has just landed, and over it what is about to, with the
// hostile on top.
func (p *Map) layGround(s *client.State) {
	if s.Impact.Before != nil && s.Clock.Before(s.Impact.At+FlashLength) {
		p.flashing = true
		for t := range s.Impact.Landed {
			flash := kit.Figure{Glyph: signImpact, Sign: signImpact, Style: TelegraphFigure(t).Style}
			flash.Style.Attr |= screen.Bold // reversed, it would swallow the player
			for _, at := range t.Tiles {
				p.lay(at, flash)
			}
		}
	}
	for _, hostile := range [...]bool{false, true} {
		for i := range s.View.Telegraphs {
			if t := &s.View.Telegraphs[i]; t.Hostile == hostile {
				for _, at := range t.Tiles {
					p.lay(at, TelegraphFigure(t))
				}
			}
		}
	}
}

// drawWindup writes what is coming and when, as in SLAM 1s, in at most width columns.
func drawWindup(p *kit.Pen, name string, seconds, width int, in *kit.Ink) {
	name, _ = screen.Cut(name, max(width-kit.Digits(seconds)-2, 0))
	p.Capitals(name, in)
	p.Text(" ", in)
	p.Seconds(seconds, in)
}
