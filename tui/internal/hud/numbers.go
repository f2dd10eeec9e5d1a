package hud

import (
	"strconv"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

var (
	dealtStyle = screen.Style{Fg: screen.White, Attr: screen.Bold, Ink: screen.ShadeWhite}
	greatStyle = screen.Style{Fg: screen.Yellow, Attr: screen.Bold, Ink: 226}
	takenStyle = screen.Style{Fg: screen.Red, Attr: screen.Bold, Ink: 203}
	healStyle  = screen.Style{Fg: screen.Green, Attr: screen.Bold, Ink: 120}
)

// layNumbers shows what the latest hits came to.
func (p *Map) layNumbers(s *client.State) {
	if !s.Motion() || s.Combat.Until <= s.View.Now {
		return
	}
	for i := range s.Combat.Numbers {
		n := &s.Combat.Numbers[i]
		if !s.Clock.Before(n.Until) {
			continue
		}
		var room [len("-99999")]byte
		text, style := append(room[:0], '-'), dealtStyle
		switch {
		case n.Heal:
			text[0], style = '+', healStyle
		case n.Target == s.View.Self.ID:
			style = takenStyle
		case n.Great:
			style = greatStyle
		}
		p.layBeside(n.At, strconv.AppendInt(text, int64(min(n.Amount, 99999)), 10), style)
	}
}

// layBeside writes in the nearest place to a tile where it hides nothing but terrain.
// It brings its own ground, so that all its digits have one colour.
func (p *Map) layBeside(at wire.Point, text []byte, style screen.Style) {
	tiles := (len(text) + p.TileWidth - 1) / p.TileWidth
	for _, way := range [...]wire.Point{{Y: -1}, {Y: 1}, {X: 1 - tiles, Y: -1}, {X: 1}, {X: -tiles}, {Y: -2}, {Y: 2}, {Y: -3}, {Y: 3}} {
		start, free := at.Add(way), true
		for x := -1; x <= tiles && free; x++ { // with a gap, or two numbers would read as one
			free = p.canWriteOn(start.Add(wire.Point{X: x}), x < 0 || x == tiles)
		}
		if !free {
			continue
		}
		for x := range tiles {
			f := kit.Figure{Glyph: text[x*p.TileWidth], Sign: ' ', Style: style}
			if second := x*p.TileWidth + 1; second < len(text) {
				f.Sign = text[second]
			}
			if s, inWindow := p.spotOf(start.Add(wire.Point{X: x})); inWindow {
				p.overlay.put(cover{spot: s, figure: f.On(Void), layer: layerNumber})
			}
		}
		return
	}
}

// canWriteOn reports whether a number may take a tile, or have it as its margin.
func (p *Map) canWriteOn(at wire.Point, margin bool) bool {
	s, inWindow := p.spotOf(at)
	i, covered := p.overlay.find(s)
	if margin {
		return !inWindow || !covered || p.overlay[i].layer != layerNumber
	}
	return inWindow && !covered && !p.chart.TerrainAt(at).Harmful
}
