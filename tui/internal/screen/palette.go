package screen

// Palette is how many colours a terminal shows.
type Palette uint8

// The palettes.
const (
	NoColor Palette = iota
	Colors8         // in shades of the terminal's choosing
	Colors256
)

// Each of these is bright enough for a contrast of 3:1 on a dark background and dark
// enough for that on a light one, so the terminal need not be asked which it has.
var midtones = [...]Shade{Red: 196, Green: 28, Yellow: 136, Blue: 33, Magenta: 164, Cyan: 30}

const midGrey Shade = 244

// reduce returns the nearest style that the palette shows legibly, whatever the
// terminal's background. A style with both colours set answers for its own contrast.
// The result has at most one of Fg and Ink, and one of Bg and Paper.
func (p Palette) reduce(s Style) Style {
	if p == Colors256 && s.Paper != 0 {
		return s.shaded()
	}
	s.Ink, s.Paper = 0, 0
	s = s.basic()
	if s.Bg != Default && s.Fg == Default { // the terminal's own ink may not show on it
		s.Fg, s.Bg, s.Attr = s.Bg, Default, s.Attr^Reverse
	}
	if s.Bg == Default && (s.Fg == Black || s.Fg == White) {
		s.Fg = Default
	}
	faint := s.Attr&Dim != 0
	s.Attr &^= Dim // terminals fade by any amount that they like
	switch {
	case p == NoColor:
		s.Fg, s.Bg = Default, Default
	case faint && p == Colors256:
		s.Fg, s.Bg, s.Ink = Default, Default, midGrey
	case s.Fg == Default, s.Bg != Default:
	case s.Fg == Red && (p == Colors8 || s.Attr&Bold != 0): // in bold, a terminal's own red reads well
		s.Attr |= Bold
	case p == Colors256:
		s.Fg, s.Ink = Default, midtones[s.Fg]
	case s.Fg == Blue: // too dark for black
		s.Fg, s.Bg = Cyan, Black
	case s.Fg != Magenta: // too light for white
		s.Bg = Black
	}
	return s
}

// blanksAlike reports whether a blank of a style may be written in another. A palette
// can make them differ, as when it gives an ink a background.
func (p Palette) blanksAlike(other, blank styleKey) bool {
	return blank == other.blank() && p.reduce(other.style()).key().blank() == p.reduce(blank.style()).key().blank()
}

// shaded drops what a style's shades take the place of.
func (s Style) shaded() Style {
	if s.Ink == 0 {
		s = s.basic()
	} else {
		s.Fg = Default
	}
	s.Bg, s.Attr = Default, s.Attr&^Dim
	return s
}

// basic puts the eight plain colours in place of the bright ones.
func (s Style) basic() Style {
	const brightness = BrightBlack - Black
	switch {
	case s.Fg == BrightBlack:
		s.Fg, s.Attr = Default, s.Attr|Dim
	case s.Fg > BrightBlack:
		s.Fg, s.Attr = s.Fg-brightness, s.Attr|Bold
	}
	if s.Bg >= BrightBlack {
		s.Bg -= brightness
	}
	return s
}
