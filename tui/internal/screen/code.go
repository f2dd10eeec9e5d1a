package screen

import "unicode/utf8"

// code is a cell as a grid keeps it, in two bytes. The low one is the character: ASCII,
// one of a few lines and blocks, or rare for any other, which is kept beside the
// codes. The high one is the style, by its number in the grid's [styleTable].
type code uint16

const (
	rare = 0x7f // the place of DEL, which no cell can hold

	styleShift      = 8
	styleBits  code = 0xff << styleShift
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

// code returns a character's half of a code.
func (c char) code() code {
	low := byte(c)
	if c >= utf8.RuneSelf {
		low |= utf8.RuneSelf
	}
	if char(codedRunes[low]) != c {
		return rare
	}
	return code(low)
}

func (c code) isRare() bool  { return byte(c) == rare }
func (c code) isBlank() bool { return byte(c) == 0 }
func (c code) isASCII() bool { return byte(c) <= '~' }

// ascii is the character of a code that isASCII.
func (c code) ascii() byte { return max(byte(c), ' ') }

// row is one row of a grid, to be read.
type row struct {
	codes  []code
	rare   []char // for the columns whose code says so
	styles *styleTable
}

func (r *row) at(x int) Cell {
	c := r.codes[x]
	if c.isRare() {
		return Cell{r.rare[x], r.styles.key(c)}
	}
	return Cell{char(codedRunes[byte(c)]), r.styles.key(c)}
}

// runEnd returns the column after the differing ASCII cells, from x on, that can be
// written in the style of the one at x.
func (r *row) runEnd(x int, differing *columns, palette Palette) int {
	first := r.codes[x]
	for x++; x < len(r.codes) && differing.has(x); x++ {
		c := r.codes[x]
		suits := c&styleBits == first&styleBits || c.isBlank() && palette.blanksAlike(r.styles.key(first), r.styles.key(c))
		if !suits || !c.isASCII() {
			break
		}
	}
	return x
}
