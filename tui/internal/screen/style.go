package screen

// Color is one of the terminal's 16 colours, or its default.
type Color uint8

// The colours, in the terminal's own order.
const (
	Default Color = iota
	Black
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	BrightBlack
	BrightRed
	BrightGreen
	BrightYellow
	BrightBlue
	BrightMagenta
	BrightCyan
	BrightWhite
)

// Attr is a set of text attributes.
type Attr uint8

// The attributes, to be combined with |.
const (
	Bold Attr = 1 << iota
	Dim
	Reverse
	Underline
)

// Style is how a cell looks. The zero Style is the terminal's default.
type Style struct {
	Fg, Bg Color
	Attr   Attr
	// With 256 colours, a style that has a Paper is drawn in that instead of Bg, in its
	// Ink, if any, instead of Fg, and never Dim. It answers for its own contrast.
	Ink, Paper Shade
}

// Shaded returns the style of an ink on a paper. With fewer colours it is the ink's
// hue on black, or if the paper has a hue, white on that.
func Shaded(ink, paper Shade) Style {
	s := Style{Fg: ink.Hue(), Bg: paper.Hue(), Ink: ink, Paper: paper}
	switch s.Bg {
	case White:
		s.Bg = Black
	case Green, Cyan, Yellow: // too light for white
		s.Fg = Black
	default:
		s.Fg = White
	}
	if s.Fg == Blue { // too dark for black
		s.Fg = Cyan
	}
	return s
}

// styleKey is a Style in one number, as web pages get it.
type styleKey uint32

// The fields of a styleKey, from the lowest bit. Fg comes first.
const (
	bgShift    = 5
	attrShift  = 10
	inkShift   = 14
	paperShift = 22

	colorMask = 1<<5 - 1
	attrMask  = 1<<4 - 1
)

func (s Style) key() styleKey {
	return styleKey(min(s.Fg, BrightWhite)) | styleKey(min(s.Bg, BrightWhite))<<bgShift | styleKey(s.Attr&attrMask)<<attrShift |
		styleKey(s.Ink)<<inkShift | styleKey(s.Paper)<<paperShift
}

func (k styleKey) style() Style {
	return Style{
		Fg: Color(k & colorMask), Bg: Color(k >> bgShift & colorMask), Attr: Attr(k >> attrShift & attrMask),
		Ink: Shade(k >> inkShift), Paper: Shade(k >> paperShift),
	}
}

// blank is as much of a style as shows on a space. Spaces that look alike are then
// the same cell, so that the painter does not send one in place of another.
func (k styleKey) blank() styleKey {
	const paper, bg = 0xff << paperShift, colorMask << bgShift
	switch {
	case k&(styleKey(Reverse|Underline)<<attrShift) != 0:
		return k
	case k&bg == 0 || k&colorMask == 0: // see Palette.reduce for a background with no colour on it
		return k & (paper | bg)
	}
	return k&(paper|bg) | styleKey(White)
}
