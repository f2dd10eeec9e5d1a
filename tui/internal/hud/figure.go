package hud

import (
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// TileFigure leaves floor out of sight blank, so that the dots show what is lit
// even where faint text does not.
func TileFigure(tile wire.Tile, lit bool) kit.Figure {
	f := kit.Figure{Glyph: byte(tile), Sign: ' ', Style: kit.InkPlain.Cell}
	switch tile {
	case wire.Wall:
		f.Sign = f.Glyph
	case wire.Door:
		f.Style = kit.InkDoor.Cell
	case wire.StairsUp, wire.StairsDown:
		f.Style = kit.InkStairs.Cell
		return f
	case wire.Floor:
		if !lit {
			f.Glyph = ' '
		}
	case wire.Unknown:
		f.Glyph = ' '
	}
	if !lit {
		f.Style = kit.InkQuiet.Cell
	}
	return f
}

// The second columns that are not conditions.
const (
	signSelf   = '<'
	signWindup = '!'
	SignQuest  = '!'
	signTarget = '*'
	signAlly   = '\''
)

// FigureOf is how anyone but the player looks. A target is underlined, since a
// wind-up takes its second column.
func FigureOf(a *wire.Actor, targeted bool) kit.Figure {
	f := kit.Figure{Glyph: a.Glyph, Sign: ' ', Style: kit.InkCreature.Cell}
	shown := anyCondition(a)
	switch a.Kind {
	case wire.Player:
		f = kit.Figure{Glyph: '@', Sign: '?', Style: kit.InkOtherFigure.Cell}
		if a.Name != "" {
			f.Sign = initialOf(a.Name)
		}
		shown = majorCondition(a) // a minor one is too common to cost a player their initial
	case wire.Ally:
		f.Sign, f.Style = signAlly, kit.InkAlly.Cell
	case wire.Fixture:
		f.Style = kit.InkFixture.Cell
		if a.Marks.Has(wire.HasQuest) {
			f.Sign = SignQuest
		}
	case wire.Creature:
	}
	if shown.Glyph != 0 {
		f.Sign = shown.Glyph
	}
	if a.Marks.Has(wire.Dead) {
		f.Glyph = '%'
	}
	if a.Marks.Has(wire.Dead | wire.Away) {
		f.Style.Attr = screen.Dim
	}
	if targeted {
		f.Style.Attr |= screen.Underline
		if evading := a.Kind == wire.Creature && a.Marks.Has(wire.Safe); !evading && !a.Marks.Has(wire.Stunned) {
			f.Sign = signTarget
		}
	}
	if a.Windup != nil {
		f.Sign = signWindup
	}
	return f
}

// figureIn is FigureOf for someone in a view. Of players in sight who share an
// initial the first keeps it, and the rest are numbered from 2.
func figureIn(view *wire.View, a *wire.Actor) kit.Figure {
	f := FigureOf(a, a.ID == view.Self.Target)
	if a.Kind != wire.Player || !unicode.IsLetter(rune(f.Sign)) {
		return f
	}
	earlier := byte(0)
	for i := range view.Actors {
		other := &view.Actors[i]
		if other.ID < a.ID && other.Kind == wire.Player && other.Name != "" && initialOf(other.Name) == f.Sign {
			earlier = min(earlier+1, 8)
		}
	}
	if earlier > 0 {
		f.Sign = '1' + earlier
	}
	return f
}

// initialOf is the first letter of a player's name, which is ASCII, in lower case.
func initialOf(name string) byte {
	if first := name[0]; first >= 'A' && first <= 'Z' {
		return first - 'A' + 'a'
	}
	return name[0]
}

// ownFigure is how the player looks.
func ownFigure(self *wire.Actor) kit.Figure {
	f := kit.Figure{Glyph: '@', Sign: signSelf, Style: kit.InkOwnFigure.Cell}
	if shown := majorCondition(self); shown.Glyph != 0 {
		f.Sign = shown.Glyph
	}
	return f
}
