package screen

import "strconv"

// pen follows a terminal's cursor and current style, so as to reach each cell
// in few bytes. Its zero position and style are those after a wipe.
type pen struct {
	profile Profile
	style   Style
	drawn   styleKey // one that is known to be reduced to that
	x, y    int
	lost    bool // x is not known, though y is
}

// longestRetype is the widest gap that is shorter to type again than to jump.
const longestRetype = 3

// moveTo brings the cursor to column x of row y. It may write cells of that row on the way.
func (p *pen) moveTo(b []byte, x, y int, row *row) []byte {
	switch dx, dy := x-p.x, y-p.y; {
	case dy == 0 && x == 0 && (dx != 0 || p.lost):
		b = append(b, '\r')
	case !p.lost && dy == 1 && dx < 0 && dx >= -longestRetype: // as down a wall
		b = append(b, "\x1b[B\b\b\b"[:3-dx]...)
	case p.lost || dx != 0 && dy != 0:
		b = appendPosition(b, x, y)
	case dy > 0:
		b = appendMove(b, dy, 'B')
	case dy < 0:
		b = appendMove(b, -dy, 'A')
	case dx < -longestRetype:
		b = appendMove(b, -dx, 'D')
	case dx < 0:
		b = append(b, "\b\b\b"[:-dx]...)
	case dx <= longestRetype && p.canRetype(row, x):
		for _, c := range row.codes[p.x:x] {
			b = append(b, c.ascii())
		}
	default:
		b = appendMove(b, dx, 'C')
	}
	p.x, p.y, p.lost = x, y, false
	return b
}

// drawRun writes some cells that [row.runEnd] has found.
func (p *pen) drawRun(b []byte, row *row, x, y, end int) []byte {
	b = p.moveTo(b, x, y, row)
	inked := x // any ink suits a blank, so the style is chosen for the first cell that is none
	for inked < end-1 && row.codes[inked].isBlank() {
		inked++
	}
	b = p.restyleFor(b, row.at(inked))
	for _, c := range row.codes[x:end] {
		b = append(b, c.ascii())
	}
	p.advance(end-x, len(row.codes))
	return b
}

// canRetype reports whether the cells from the cursor to a column can be written as things are.
func (p *pen) canRetype(row *row, end int) bool {
	for x := p.x; x < end; x++ {
		if !row.codes[x].isASCII() || !p.suits(row.at(x)) {
			return false
		}
	}
	return true
}

// suits reports whether c looks right in the current style.
func (p *pen) suits(c Cell) bool {
	if c.style == p.drawn {
		return true
	}
	wanted := p.profile.Palette.reduce(c.Style())
	return wanted == p.style || c.char == 0 && wanted.key().blank() == p.style.key().blank()
}

// restyleFor makes the current style one that suits c.
func (p *pen) restyleFor(b []byte, c Cell) []byte {
	if p.suits(c) {
		return b
	}
	p.drawn = c.style
	return p.restyle(b, p.profile.Palette.reduce(c.Style()))
}

// draw writes c at the cursor, in a row of the given width.
//
// Beyond a few alphabets, a terminal may not agree with us on a character's
// width. So its columns are blanked first, in case it is narrower; the caller
// is told that it may have spilt into the next cell, in case it is wider; and
// the next move does not start from where it left the cursor.
func (p *pen) draw(b []byte, c Cell, width int) (_ []byte, spilt bool) {
	b = p.restyleFor(b, c)
	r := c.Rune()
	doubtful := p.profile.AmbiguousWide && isAmbiguous(r)
	switch {
	case !p.profile.UTF8, doubtful && toASCII(r) != noStandIn:
		b = append(b, toASCII(r))
		if c.char&wideHead != 0 {
			b = append(b, ' ')
		}
	case isNarrow(r) && !doubtful && c.char&marksMask == 0:
		b = c.appendText(b)
	default:
		b = append(b, "  "[:c.width()]...)
		b = c.appendText(appendPosition(b, p.x, p.y))
		p.lost, spilt = true, c.char&wideHead == 0
	}
	p.advance(c.width(), width)
	return b, spilt
}

func (p *pen) advance(columns, width int) {
	p.x += columns
	p.lost = p.lost || p.x >= width // terminals differ on where the last column leaves it
}

// restyle appends the one sequence that turns the current style into another.
func (p *pen) restyle(b []byte, to Style) []byte {
	from := p.style
	p.style = to
	if to == (Style{}) {
		return append(b, "\x1b[m"...)
	}
	b = append(b, "\x1b["...)
	if from.Attr&^to.Attr != 0 { // a VT100 can only turn all attributes off at once
		b, from = append(b, "0;"...), Style{}
	}
	for i, code := range [...]byte{'1', '2', '7', '4'} { // in the order of Attr's bits
		if (to.Attr&^from.Attr)>>i&1 != 0 {
			b = append(b, code, ';')
		}
	}
	if to.Fg != from.Fg || to.Ink != from.Ink {
		b = appendColor(b, to.Fg, to.Ink, '3')
	}
	if to.Bg != from.Bg || to.Paper != from.Paper {
		b = appendColor(b, to.Bg, to.Paper, '4')
	}
	b[len(b)-1] = 'm'
	return b
}

// appendColor appends an SGR parameter for a reduced colour or a shade, given its first digit.
func appendColor(b []byte, c Color, shade Shade, layer byte) []byte {
	switch {
	case shade != 0:
		return append(appendNumber(append(b, layer, '8', ';', '5', ';'), int(shade)), ';')
	case c == Default:
		return append(b, layer, '9', ';')
	}
	return append(b, layer, '0'+byte(c-Black), ';')
}

func appendPosition(b []byte, x, y int) []byte {
	b = appendNumber(append(b, "\x1b["...), y+1)
	if x > 0 {
		b = appendNumber(append(b, ';'), x+1)
	}
	return append(b, 'H')
}

func appendMove(b []byte, cells int, direction byte) []byte {
	b = append(b, "\x1b["...)
	if cells > 1 {
		b = appendNumber(b, cells)
	}
	return append(b, direction)
}

// appendNumber is quick for the small numbers that are nearly all there are.
func appendNumber(b []byte, n int) []byte {
	switch small := uint(n); {
	case small < 10:
		return append(b, '0'+byte(small))
	case small < 100:
		return append(b, '0'+byte(small/10), '0'+byte(small%10))
	case small < 1000:
		return append(b, '0'+byte(small/100), '0'+byte(small/10%10), '0'+byte(small%10))
	}
	return strconv.AppendInt(b, int64(n), 10)
}
