package screen

import "unicode/utf8"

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
}

// showsOnBlank reports whether a space in this style differs from a plain one.
func (s Style) showsOnBlank() bool {
	return s.Bg != Default || s.Attr&(Reverse|Underline) != 0
}

// Cell is one column of one row: a character, up to two combining marks and a
// style, packed so that a single comparison tells whether it changed. The zero
// Cell is blank.
type Cell uint64

// The fields of a Cell, from the lowest bit. A space is stored as rune 0.
const (
	runeMask = 1<<21 - 1

	firstMarkShift  = 21
	secondMarkShift = 34
	markMask        = 1<<13 - 1 // enough for the marks of European, Middle Eastern and Indic scripts
	marksMask       = markMask<<firstMarkShift | markMask<<secondMarkShift

	wideHead Cell = 1 << 47 // the left half of a wide character
	wideTail Cell = 1 << 48 // its right half, which holds only the style

	fgShift   = 49
	bgShift   = 54
	attrShift = 59
	colorMask = 1<<5 - 1
	attrMask  = 1<<4 - 1
	styleMask = 1<<63 - 1<<fgShift
)

// styled gives a bare character its style. Spaces that look alike become the
// same cell, so that the painter does not send one in place of another.
func (c Cell) styled(s Style) Cell {
	if c == 0 && !s.showsOnBlank() {
		return 0
	}
	return c | Cell(min(s.Fg, BrightWhite))<<fgShift | Cell(min(s.Bg, BrightWhite))<<bgShift |
		Cell(s.Attr&attrMask)<<attrShift
}

// Rune returns the cell's character, without its marks. It is a space for the
// right half of a wide character.
func (c Cell) Rune() rune {
	return max(rune(c&runeMask), ' ')
}

// Style returns how the cell looks.
func (c Cell) Style() Style {
	return Style{
		Fg:   Color(c >> fgShift & colorMask),
		Bg:   Color(c >> bgShift & colorMask),
		Attr: Attr(c >> attrShift & attrMask),
	}
}

// width is the number of columns taken by the character that starts here.
func (c Cell) width() int {
	if c&wideHead != 0 {
		return 2
	}
	return 1
}

// withMark adds a combining mark, if there is room for it.
func (c Cell) withMark(mark rune) Cell {
	switch {
	case mark > markMask || c == 0:
		return c
	case c>>firstMarkShift&markMask == 0:
		return c | Cell(mark)<<firstMarkShift
	case c>>secondMarkShift&markMask == 0:
		return c | Cell(mark)<<secondMarkShift
	}
	return c
}

// appendText appends the character and its marks as UTF-8.
func (c Cell) appendText(b []byte) []byte {
	if c&wideTail != 0 {
		return b
	}
	b = utf8.AppendRune(b, c.Rune())
	for marks := c & marksMask >> firstMarkShift; marks != 0; marks >>= secondMarkShift - firstMarkShift {
		b = utf8.AppendRune(b, rune(marks&markMask))
	}
	return b
}
