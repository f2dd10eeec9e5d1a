package screen

import (
	"io"
	"sync"
)

// Painter shows a grid to one client.
type Painter interface {
	// Enter takes over the client's screen. It comes before the first Paint.
	Enter() error
	// Paint brings the screen up to date with the grid, in at most one write.
	// A new size, or another grid, is painted whole.
	Paint(*Grid) error
	// Repaint makes the next Paint assume nothing about the screen.
	Repaint()
	// SetMouse turns click reports on or off, from the next Enter or Paint.
	// They are off at first.
	SetMouse(on bool)
	// Restore undoes Enter. Paint does nothing after it.
	Restore() error
}

const (
	// The alternate screen, no cursor, no wrapping, bracketed paste.
	modesOn  = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
	modesOff = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"

	// Buttons but no motion, in SGR form. Mode 9 would spare us the releases
	// too, but tmux and others lack it.
	mouseOn  = "\x1b[?1000h\x1b[?1006h"
	mouseOff = "\x1b[?1006l\x1b[?1000l"

	// Default style, cursor home, erase.
	wipe = "\x1b[m\x1b[H\x1b[2J"
)

// maxPooledBuffer keeps the rare whole frame of a huge window out of the pool.
const maxPooledBuffer = 32 << 10

// frameBuffer is what a painter works in for one frame.
type frameBuffer struct {
	bytes    []byte
	deferred []run
}

// run is some cells of a row that can be written in one style.
type run struct{ x, end, y, style uint8 }

// frameBuffers is shared by all painters: an idle connection holds no buffer,
// and a busy one gets memory that is still in the processor's cache.
var frameBuffers = sync.Pool{New: func() any {
	buffer := new(struct {
		frameBuffer
		runRoom  [256]run
		byteRoom [7000]byte
	})
	buffer.bytes, buffer.deferred = buffer.byteRoom[:0], buffer.runRoom[:0]
	return &buffer.frameBuffer
}}

// ANSI is the Painter for terminals. It never asks the terminal anything, and
// moves and draws with sequences that a VT100 knows.
type ANSI struct {
	out      io.Writer
	pen      pen
	detected Profile // before the player's preferences

	entered    bool
	wantMouse  bool
	noMouse    bool // by the player's preferences, whatever is wanted
	mouseShown bool
	aside      string // what goes with the next Paint besides cells

	grid *Grid // the one last painted, or nil if the screen is unknown
}

var _ Painter = (*ANSI)(nil)

// NewANSI returns a painter for a terminal with the given profile. It writes
// nothing before Enter.
func NewANSI(out io.Writer, profile Profile) *ANSI {
	return &ANSI{out: out, pen: pen{profile: profile}, detected: profile}
}

// Enter switches to the alternate screen, hides the cursor, stops lines from
// wrapping and has pastes marked.
func (p *ANSI) Enter() error {
	p.entered, p.grid = true, nil
	return p.write(p.appendMouse([]byte(modesOn)))
}

// Adopt takes Enter's place for a caller who sets the terminal's modes itself.
func (p *ANSI) Adopt() { p.entered, p.grid = true, nil }

// Restore undoes every mode, and leaves the cursor at the start of a line. It
// does nothing unless the painter has entered.
func (p *ANSI) Restore() error {
	if !p.entered {
		return nil
	}
	p.entered, p.mouseShown = false, false
	// The wipe is for terminals that have no alternate screen to leave.
	return p.write([]byte(wipe + mouseOff + modesOff))
}

// Repaint implements [Painter].
func (p *ANSI) Repaint() { p.grid = nil }

// SetMouse implements [Painter].
func (p *ANSI) SetMouse(on bool) { p.wantMouse = on }

// Paint implements [Painter]. It does not allocate.
func (p *ANSI) Paint(g *Grid) error {
	if !p.entered {
		return nil
	}
	buffer := frameBuffers.Get().(*frameBuffer)
	defer frameBuffers.Put(buffer)

	b := append(p.appendMouse(buffer.bytes[:0]), p.aside...)
	p.aside = ""
	if g != p.grid || !g.painted {
		g.forgetScreen()
		p.grid, p.pen = g, pen{profile: p.pen.profile}
		b = append(b, wipe...)
	}
	buffer.deferred = buffer.deferred[:0]
	for y, differing := range g.differences {
		row := g.row(y)
		b = p.appendRow(b, &row, y, differing, &buffer.deferred)
	}
	b = p.appendByStyle(b, g, buffer.deferred)
	g.styles.compact(g.codes)
	if cap(b) <= maxPooledBuffer {
		buffer.bytes = b
	}
	if len(b) == 0 {
		return nil
	}
	return p.write(b)
}

func (p *ANSI) write(b []byte) error {
	_, err := p.out.Write(b)
	if err != nil {
		p.Repaint() // there is no telling how much arrived
	}
	return err
}

func (p *ANSI) appendMouse(b []byte) []byte {
	on := p.wantMouse && !p.noMouse
	if on == p.mouseShown {
		return b
	}
	p.mouseShown = on
	if on {
		return append(b, mouseOn...)
	}
	return append(b, mouseOff...)
}

// appendRow appends the cells of a row that differ, and those that a character
// of uncertain width may have run into. It defers the runs that have long styles.
func (p *ANSI) appendRow(b []byte, row *row, y int, differing *columns, deferred *[]run) []byte {
	spilt := false
	for x := differing.from(0); x < len(row.codes); {
		end := x + 1
		switch c := row.codes[x]; {
		case c.isASCII():
			end = row.runEnd(x, differing, p.pen.profile.Palette)
			spilt = false
			if c.isPlain() || p.pen.profile.Palette != Colors256 {
				b = p.pen.drawRun(b, row, x, y, end)
			} else {
				*deferred = append(*deferred, run{uint8(x), uint8(end), uint8(y), uint8(c >> styleShift)})
			}
		case row.at(x).char&wideTail == 0:
			b = p.pen.moveTo(b, x, y, row)
			b, spilt = p.pen.draw(b, row.at(x), len(row.codes))
		}
		x = end
		if !spilt {
			x = differing.from(x)
		}
	}
	return b
}

// appendByStyle appends all the runs of one style together, since to name two shades
// takes three times the bytes of a move. It uses the runs up.
func (p *ANSI) appendByStyle(b []byte, g *Grid, runs []run) []byte {
	for len(runs) > 0 {
		style, others := runs[0].style, runs[:0]
		for _, r := range runs {
			if r.style != style {
				others = append(others, r)
				continue
			}
			row := g.row(int(r.y))
			b = p.pen.drawRun(b, &row, int(r.x), int(r.y), int(r.end))
		}
		runs = others
	}
	return b
}
