package hud

import (
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// The second columns that are not conditions.
const (
	signSelf   = '<'
	signWindup = '!'
	SignQuest  = '!'
	signTarget = '*'
	signAlly   = '\''
)

// signDead is the glyph of a fallen player, and of what a creature leaves.
const signDead = '%'

// The shades of figures that a pack gives no colour.
const (
	creatureInk screen.Shade = 216
	openingInk               = screen.ShadeWhite
)

// guardSigns point to the side that a creature guards.
var guardSigns = map[wire.Dir]byte{wire.North: '^', wire.South: 'v', wire.West: '<', wire.East: '>'}

// FigureOf is how anyone but the player looks, on the map's dark ground. A target is
// underlined, since more pressing things take its second column.
func FigureOf(a *wire.Actor, targeted bool) kit.Figure {
	f := kit.Figure{Glyph: a.Glyph, Sign: signOf(a, targeted), Style: styleOf(a)}
	if a.Kind == wire.Player {
		f.Glyph = '@'
	}
	if a.Marks.Has(wire.Dead) {
		f.Glyph = signDead
	}
	if a.Marks.Has(wire.Dead | wire.Away) {
		f.Style.Attr = screen.Dim
	}
	if targeted {
		f.Style.Attr |= screen.Underline
	}
	if a.OpenUntil != 0 {
		f.Style.Ink = openingInk
		f = f.Highlighted()
	}
	return f.On(Void)
}

// signNeutral marks a creature that is at peace with the player.
const signNeutral = '.'

// styleOf gives a creature or a fixture the colour of its kind. Red is left to danger,
// and with 16 colours cyan is left to players.
func styleOf(a *wire.Actor) screen.Style {
	style := screen.Style{Fg: screen.White, Attr: screen.Bold, Ink: creatureInk}
	switch {
	case a.Rival:
		return kit.InkDanger.Cell
	case a.Neutral:
		style.Attr = 0
	}
	switch a.Kind {
	case wire.Player:
		return kit.InkOtherFigure.Cell
	case wire.Ally:
		return kit.InkAlly.Cell
	case wire.Fixture:
		style = kit.InkFixture.Cell
	case wire.Creature:
	}
	if color := a.Color(); color != 0 {
		style.Ink = shadeOf(color)
		style.Fg = style.Ink.Hue()
	}
	switch style.Fg {
	case screen.Red:
		style.Fg, style.Ink = screen.Magenta, offRed(style.Ink)
	case screen.Blue, screen.Cyan:
		style.Fg = screen.White
	}
	return style
}

// offRed turns a true red to rose. One that leans to orange is left as it is.
func offRed(ink screen.Shade) screen.Shade {
	r, g, b := ink.RGB()
	if g > b {
		return ink
	}
	return screen.ShadeOf(r, g, g+(r-g)/2)
}

// signOf is the most pressing thing to know of an actor, for its second column.
func signOf(a *wire.Actor, targeted bool) byte {
	major, minor := majorCondition(a), anyCondition(a)
	switch {
	case a.Windup != nil:
		return signWindup
	case major.Glyph != 0:
		return major.Glyph
	case a.Guarded && a.Facing != wire.NoDir:
		return guardSigns[a.Facing]
	case minor.Keyword != "":
		return minor.Glyph
	case targeted:
		return signTarget
	case a.Kind == wire.Player && a.Name == "":
		return '?'
	case a.Kind == wire.Player: // a minor condition is too common to cost them their initial
		return initialOf(a.Name)
	case minor.Glyph != 0:
		return minor.Glyph
	case a.Neutral:
		return signNeutral
	case a.Kind == wire.Ally && !a.Rival:
		return signAlly
	case a.Marks.Has(wire.HasQuest):
		return SignQuest
	}
	return ' '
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
