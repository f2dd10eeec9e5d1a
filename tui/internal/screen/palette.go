package screen

// Palette is how many colours a terminal shows.
type Palette uint8

// The palettes.
const (
	NoColor Palette = iota
	Colors8         // in shades of the terminal's choosing
	Colors256
)

// Beyond the 16 colours, a reduced style may have one of these. Each is bright
// enough for a contrast of 3:1 on a dark background and dark enough for that on
// a light one, so the terminal need not be asked which it has.
const (
	midRed = BrightWhite + 1 + iota
	midGreen
	midYellow
	midBlue
	midMagenta
	midCyan
	midGrey
)

// midtones has their places in xterm's table of 256, from midRed on.
var midtones = [...]int{196, 28, 136, 33, 164, 30, 244}

// reduce returns the nearest style that the palette shows legibly, whatever the
// terminal's background. A style with both colours set answers for its own contrast.
func (p Palette) reduce(s Style) Style {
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
		s.Fg, s.Bg = midGrey, Default
	case s.Fg == Default, s.Bg != Default:
	case s.Fg == Red && (p == Colors8 || s.Attr&Bold != 0): // in bold, a terminal's own red reads well
		s.Attr |= Bold
	case p == Colors256:
		s.Fg += midRed - Red
	case s.Fg == Blue: // too dark for black
		s.Fg, s.Bg = Cyan, Black
	case s.Fg != Magenta: // too light for white
		s.Bg = Black
	}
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
