package bench

import "bytes"

// notASCII stands on a screen for any character beyond ASCII.
const notASCII = 0x7f

// screen is just enough of a terminal for the game's painter: no colour, no
// wrapping, no scrolling, and one column a character. A real emulator for each
// player would take more CPU than the server under test.
type screen struct {
	cells []byte // row by row
	x, y  int

	state  parserState
	params [2]int // of the control sequence being read
	param  int    // which of them
}

type parserState uint8

const (
	inText parserState = iota
	afterEscape
	inSequence
)

func newScreen() screen { return screen{cells: bytes.Repeat([]byte{' '}, columns*rows)} }

func (s *screen) row(y int) []byte { return s.cells[y*columns:][:columns] }

// write takes output, which may be cut anywhere.
func (s *screen) write(output []byte) {
	for _, c := range output {
		switch {
		case c == '\x1b':
			s.state = afterEscape
		case s.state == inText:
			s.text(c)
		case s.state == afterEscape && c == '[':
			s.state, s.params, s.param = inSequence, [2]int{}, 0
		case s.state == afterEscape:
			s.state = inText
		case c == ';':
			s.param++
		case '0' <= c && c <= '9' && s.param < len(s.params):
			s.params[s.param] = s.params[s.param]*10 + int(c-'0')
		case c >= '@':
			s.state = inText
			s.applySequence(c)
		}
	}
}

func (s *screen) text(c byte) {
	switch continuation := c&0xc0 == 0x80; {
	case c == '\r':
		s.x = 0
	case c == '\b':
		s.moveTo(s.x-1, s.y)
	case c >= ' ' && !continuation:
		s.row(s.y)[s.x] = min(c, notASCII)
		s.moveTo(s.x+1, s.y)
	}
}

func (s *screen) applySequence(command byte) {
	switch n := max(s.params[0], 1); command {
	case 'H':
		s.moveTo(s.params[1]-1, n-1)
	case 'A':
		s.moveTo(s.x, s.y-n)
	case 'B':
		s.moveTo(s.x, s.y+n)
	case 'C':
		s.moveTo(s.x+n, s.y)
	case 'D':
		s.moveTo(s.x-n, s.y)
	case 'J': // the painter only ever erases everything
		for i := range s.cells {
			s.cells[i] = ' '
		}
	}
}

func (s *screen) moveTo(x, y int) { s.x, s.y = max(0, min(x, columns-1)), max(0, min(y, rows-1)) }
