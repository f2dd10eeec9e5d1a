package screen

import (
	"io"
	"strings"
	"unicode"
)

// Lines is the Painter for screen readers. It ignores the grid, and sends what
// it has been told to say: printable text, line ends and the bell, and nothing else.
type Lines struct {
	out      io.Writer
	detected Profile
	utf8     bool
	pending  []byte
	open     string // what the last line holds, if it has not been ended
}

var _ Painter = (*Lines)(nil)

// NewLines returns a painter that only appends.
func NewLines(out io.Writer, profile Profile) *Lines {
	return &Lines{out: out, detected: profile, utf8: profile.UTF8}
}

// Say adds a line.
func (p *Lines) Say(line string) {
	p.EndLine()
	p.add(line)
	p.pending = append(p.pending, "\r\n"...)
}

// Echo shows a line that is being typed. Nothing can be rubbed out, so unless
// the line has only grown it is begun again below.
func (p *Lines) Echo(line string) {
	if !strings.HasPrefix(line, p.open) {
		p.EndLine()
	}
	p.add(line[len(p.open):])
	p.open = line
}

// EndLine ends a line that Echo began, if there is one.
func (p *Lines) EndLine() {
	if p.open != "" {
		p.pending, p.open = append(p.pending, "\r\n"...), ""
	}
}

func (p *Lines) add(text string) {
	for _, r := range text {
		switch {
		case !unicode.IsGraphic(r), !p.utf8 && unicode.IsMark(r):
		case p.utf8:
			p.pending = append(p.pending, string(r)...)
		default:
			p.pending = append(p.pending, toASCII(r))
		}
	}
}

// Paint sends what has been said since the last time.
func (p *Lines) Paint(*Grid) error {
	if len(p.pending) == 0 {
		return nil
	}
	_, err := p.out.Write(p.pending)
	p.pending = nil
	return err
}

// Restore leaves the cursor at the start of a line.
func (p *Lines) Restore() error {
	p.EndLine()
	return p.Paint(nil)
}

// Configure applies what it can of the preferences, which is the choice of ASCII.
func (p *Lines) Configure(t Preferences) { p.utf8 = p.detected.with(t).UTF8 }

// UTF8 reports whether more than ASCII may be sent.
func (p *Lines) UTF8() bool { return p.utf8 }

// Enter does nothing, since no mode is needed.
func (*Lines) Enter() error { return nil }

// Repaint does nothing, since nothing is assumed about the screen.
func (*Lines) Repaint() {}

// SetMouse does nothing, since there is nothing to click.
func (*Lines) SetMouse(bool) {}
