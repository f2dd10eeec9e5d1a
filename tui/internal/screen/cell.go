package screen

import "unicode/utf8"

// Cell is one column of one row: a character and its style. The zero Cell is blank.
type Cell struct {
	char
	style styleKey
}

// Style returns how the cell looks.
func (c Cell) Style() Style { return c.style.style() }

// char is a character and up to two combining marks, packed so that a single
// comparison tells whether it changed. A space is zero.
type char uint64

// The fields of a char, from the lowest bit.
const (
	runeMask = 1<<21 - 1

	firstMarkShift  = 21
	secondMarkShift = 34
	markMask        = 1<<13 - 1 // enough for the marks of European, Middle Eastern and Indic scripts
	marksMask       = markMask<<firstMarkShift | markMask<<secondMarkShift

	wideHead char = 1 << 47 // the left half of a wide character
	wideTail char = 1 << 48 // its right half, which holds nothing
)

// styled makes a cell of a character.
func (c char) styled(style styleKey) Cell {
	if c == 0 {
		style = style.blank()
	}
	return Cell{c, style}
}

// Rune returns the cell's character, without its marks. It is a space for the
// right half of a wide character.
func (c char) Rune() rune {
	return max(rune(c&runeMask), ' ')
}

// width is the number of columns taken by the character that starts here.
func (c char) width() int {
	if c&wideHead != 0 {
		return 2
	}
	return 1
}

// withMark adds a combining mark, if there is room for it.
func (c char) withMark(mark rune) char {
	switch {
	case mark > markMask || c == 0:
		return c
	case c>>firstMarkShift&markMask == 0:
		return c | char(mark)<<firstMarkShift
	case c>>secondMarkShift&markMask == 0:
		return c | char(mark)<<secondMarkShift
	}
	return c
}

// appendText appends the character and its marks as UTF-8.
func (c char) appendText(b []byte) []byte {
	if c&wideTail != 0 {
		return b
	}
	b = utf8.AppendRune(b, c.Rune())
	for marks := c & marksMask >> firstMarkShift; marks != 0; marks >>= secondMarkShift - firstMarkShift {
		b = utf8.AppendRune(b, rune(marks&markMask))
	}
	return b
}
