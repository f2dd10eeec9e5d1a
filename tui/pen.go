package tui

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/tui/internal/screen"
)

// pen writes along one row without allocating, which fmt would.
type pen struct {
	region *screen.Region
	x, y   int
}

// room is the number of columns left.
func (p *pen) room() int {
	width, _ := p.region.Size()
	return width - p.x
}

// right moves so that the given number of columns is left.
func (p *pen) right(columns int) { p.x += p.room() - columns }

func (p *pen) text(s string, in *ink) { p.x = p.region.Text(p.x, p.y, s, in.cell) }

// clipped writes as much of s as fits in width columns.
func (p *pen) clipped(s string, width int, in *ink) {
	if screen.Width(s) <= width {
		p.text(s, in)
	} else if width > 0 {
		head, _ := screen.Cut(s, width-1)
		p.text(head, in)
		p.repeat('…', 1, in)
	}
}

// capitals writes s with its ASCII letters in upper case.
func (p *pen) capitals(s string, in *ink) {
	for s != "" {
		i := strings.IndexFunc(s, func(r rune) bool { return 'a' <= r && r <= 'z' })
		if i < 0 {
			p.text(s, in)
			return
		}
		p.text(s[:i], in)
		p.repeat(unicode.ToUpper(rune(s[i])), 1, in)
		s = s[i+1:]
	}
}

func (p *pen) repeat(r rune, times int, in *ink) {
	for range times {
		p.region.Set(p.x, p.y, r, in.cell)
		p.x++
	}
}

// number writes n, or 0 if n is negative.
func (p *pen) number(n int, in *ink) {
	if n >= 10 {
		p.number(n/10, in)
	}
	p.repeat('0'+rune(max(n, 0)%10), 1, in)
}

func (p *pen) fraction(value, limit int, in *ink) {
	p.number(value, in)
	p.text("/", in)
	p.number(limit, in)
}

func (p *pen) seconds(n int, in *ink) {
	p.number(n, in)
	p.text("s", in)
}

// bar is empty only at zero, and full only at the limit.
func (p *pen) bar(value, limit, width int, in *ink) {
	full := 0
	switch {
	case value <= 0:
	case value >= limit:
		full = width
	default:
		full = min(max(1, value*width/limit), width)
	}
	p.repeat('▇', full, in)
	p.repeat('░', width-full, inkQuiet)
}

// digits is the number of columns that pen.number takes.
func digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// wrap takes one line off s, breaking at a space if it can.
func wrap(s string, width int) (line, rest string) {
	line, rest = screen.Cut(s, max(width, 2)) // any character fits in two, so rest always shrinks
	midWord := rest != "" && rest[0] != ' '
	// Cut may have joined letters with their accents, and then line is not part of s.
	if i := strings.LastIndexByte(line, ' '); midWord && i > 0 && strings.HasPrefix(s, line) {
		return line[:i], s[i+1:]
	}
	return line, strings.TrimLeft(rest, " ")
}

// inert makes text from elsewhere fit to go through Lip Gloss, or straight to a
// terminal: one line, with nothing in it that acts. Cells need no such care.
func inert(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, ansi.Strip(s))
}
