package screen

import "unicode/utf8"

// code is a cell as a grid keeps it, in a quarter of the room: a character in the
// low byte and a style in the high. That is enough for ASCII and a few lines and
// blocks, in a plain hue on black or on the default, which is nearly all that is
// ever drawn. Any other cell has the code rare, and is kept whole beside the codes.
type code uint16

const (
	rare code = 0x7f // the place of DEL, which no cell can hold

	codeFgShift        = 8
	codeFgMask         = 1<<3 - 1
	codeOnBlack   code = 1 << 11
	codeAttrShift      = 12
)

// codedRunes gives the character for each low byte of a code. Beyond ASCII, a
// character's place is its own low byte with the top bit set.
var codedRunes = func() (runes [256]rune) {
	for r := range rune(rare) {
		runes[r] = r
	}
	for _, r := range "─│┌┐└┘├┤┬┴┼╭╮╯╰▇█░…·" {
		runes[byte(r)|utf8.RuneSelf] = r
	}
	return runes
}()

// code returns the style's half of a code, if it has one.
func (s Style) code() (_ code, ok bool) {
	return code(s.Fg)<<codeFgShift | code(s.Bg)*codeOnBlack | code(s.Attr)<<codeAttrShift, s.Fg <= codeFgMask && s.Bg <= Black
}

// codeOf returns the code of a character in a style.
func codeOf(r rune, s Style) code {
	low := byte(r)
	if r >= utf8.RuneSelf {
		low |= utf8.RuneSelf
	}
	ink, ok := s.code()
	switch {
	case r == ' ' && !s.showsOnBlank():
		return 0
	case !ok || r < ' ' || codedRunes[low] != r:
		return rare
	case r == ' ':
		return ink
	}
	return ink | code(low)
}

func (c Cell) code() code {
	if c&^(styleMask|runeMask) != 0 {
		return rare
	}
	return codeOf(c.Rune(), c.Style())
}

// cell undoes [Cell.code], for any code but rare.
func (c code) cell() Cell {
	return Cell(codedRunes[byte(c)]) | Cell(c>>codeFgShift&codeFgMask)<<fgShift |
		Cell(c&codeOnBlack/codeOnBlack)<<bgShift | Cell(c>>codeAttrShift)<<attrShift
}

// row is one row of a grid, to be read.
type row struct {
	codes []code
	whole []Cell // for the columns whose code is rare
}

func (r row) at(x int) Cell {
	if c := r.codes[x]; c != rare {
		return c.cell()
	}
	return r.whole[x]
}
