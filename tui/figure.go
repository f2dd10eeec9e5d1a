package tui

import (
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// figure is how a tile looks. Its second column says what colour would.
type figure struct {
	glyph, state byte
	style        screen.Style
}

func (p *pen) figure(f figure) {
	p.region.Set(p.x, p.y, rune(f.glyph), f.style)
	p.region.Set(p.x+1, p.y, rune(f.state), f.style)
	p.x += 2
}

// highlighted makes a figure catch the eye, though less than the player's own,
// which alone is bold and reversed. No other @ is reversed at all.
func (f figure) highlighted() figure {
	if f.glyph == '@' {
		f.style.Attr ^= screen.Underline
	} else {
		f.style.Attr = (f.style.Attr ^ screen.Reverse) &^ screen.Bold
	}
	return f
}

// terrain leaves floor out of sight blank, so that the dots show what is lit
// even where faint text does not.
func terrain(tile wire.Tile, lit bool) figure {
	f := figure{byte(tile), ' ', inkPlain.cell}
	switch tile {
	case wire.Wall:
		f.state = f.glyph
	case wire.Door:
		f.style = inkDoor.cell
	case wire.StairsUp, wire.StairsDown:
		f.style = inkStairs.cell
		return f
	case wire.Floor:
		if !lit {
			f.glyph = ' '
		}
	case wire.Unknown:
		f.glyph = ' '
	}
	if !lit {
		f.style = inkQuiet.cell
	}
	return f
}

// The second columns that are not conditions.
const (
	signSelf   = '<'
	signWindup = '!'
	signQuest  = '!'
	signTarget = '*'
	signAlly   = '\''
)

// figureOf is how anyone but the player looks. A target is underlined, since a
// wind-up takes its second column.
func figureOf(a *wire.Actor, targeted bool) figure {
	f := figure{a.Glyph, ' ', inkCreature.cell}
	shown := conditionsOf(a)
	switch a.Kind {
	case wire.Player:
		f = figure{'@', '?', inkOtherFigure.cell}
		if a.Name != "" {
			f.state = byte(unicode.ToLower(rune(a.Name[0])))
		}
		shown &^= afflicted // too common to cost a player their initial
	case wire.Ally:
		f.state, f.style = signAlly, inkAlly.cell
	case wire.Fixture:
		f.style = inkFixture.cell
		if a.Marks.Has(wire.HasQuest) {
			f.state = signQuest
		}
	case wire.Creature:
	}
	if shown != 0 {
		f.state = shown.first().sign
	}
	if a.Marks.Has(wire.Dead) {
		f.glyph = '%'
	}
	if a.Marks.Has(wire.Dead | wire.Away) {
		f.style.Attr = screen.Dim
	}
	if targeted {
		f.style.Attr |= screen.Underline
		if shown&(stunned|evading) == 0 {
			f.state = signTarget
		}
	}
	if a.Windup != nil {
		f.state = signWindup
	}
	return f
}

// figureIn is figureOf for someone in a view. Of players in sight who share an
// initial the first keeps it, and the rest are numbered from 2.
func figureIn(view *wire.View, a *wire.Actor) figure {
	f := figureOf(a, a.ID == view.Self.Target)
	if a.Kind != wire.Player || !unicode.IsLetter(rune(f.state)) {
		return f
	}
	earlier := byte(0)
	for i := range view.Actors {
		other := &view.Actors[i]
		if other.Kind == wire.Player && other.ID < a.ID && other.Name != "" && unicode.ToLower(rune(other.Name[0])) == rune(f.state) {
			earlier = min(earlier+1, 8)
		}
	}
	if earlier > 0 {
		f.state = '1' + earlier
	}
	return f
}

// ownFigure is how the player looks.
func ownFigure(self *wire.Actor) figure {
	f := figure{'@', signSelf, inkOwnFigure.cell}
	if shown := conditionsOf(self) &^ afflicted; shown != 0 {
		f.state = shown.first().sign
	}
	return f
}
