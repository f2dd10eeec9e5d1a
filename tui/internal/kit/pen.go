package kit

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/undercroft/tui/internal/screen"
)

// Pen writes along one row without allocating, which fmt would.
type Pen struct {
	Region *screen.Region
	X, Y   int
}

// Room is the number of columns left.
func (p *Pen) Room() int {
	width, _ := p.Region.Size()
	return width - p.X
}

// Right moves so that the given number of columns is left.
func (p *Pen) Right(columns int) { p.X += p.Room() - columns }

// Text writes s.
func (p *Pen) Text(s string, in *Ink) { p.X = p.Region.Text(p.X, p.Y, s, in.Cell) }

// Clipped writes as much of s as fits in width columns.
func (p *Pen) Clipped(s string, width int, in *Ink) {
	if screen.Width(s) <= width {
		p.Text(s, in)
	} else if width > 0 {
		head, _ := screen.Cut(s, width-1)
		p.Text(head, in)
		p.Repeat('…', 1, in)
	}
}

// Capitals writes s with its ASCII letters in upper case.
func (p *Pen) Capitals(s string, in *Ink) {
	for s != "" {
		i := strings.IndexFunc(s, func(r rune) bool { return 'a' <= r && r <= 'z' })
		if i < 0 {
			p.Text(s, in)
			return
		}
		p.Text(s[:i], in)
		p.Repeat(unicode.ToUpper(rune(s[i])), 1, in)
		s = s[i+1:]
	}
}

// Repeat writes a narrow character so many times.
func (p *Pen) Repeat(r rune, times int, in *Ink) {
	if times > 0 {
		p.Region.Sub(screen.Rect{X: p.X, Y: p.Y, W: times, H: 1}).Fill(r, in.Cell)
		p.X += times
	}
}

// Number writes n, or 0 if n is negative.
func (p *Pen) Number(n int, in *Ink) {
	var room [len("9223372036854775807")]byte
	digits := strconv.AppendInt(room[:0], int64(max(n, 0)), 10)
	p.Region.SetBytes(p.X, p.Y, digits, in.Cell)
	p.X += len(digits)
}

// Fraction writes two numbers, as in 3/40.
func (p *Pen) Fraction(value, limit int, in *Ink) {
	p.Number(value, in)
	p.Text("/", in)
	p.Number(limit, in)
}

// Seconds writes a time, as in 3s.
func (p *Pen) Seconds(n int, in *Ink) {
	p.Number(n, in)
	p.Text("s", in)
}

// Bar is empty only at zero, and full only at the limit.
func (p *Pen) Bar(value, limit, width int, in *Ink) {
	full := 0
	switch {
	case value <= 0:
	case value >= limit:
		full = width
	default:
		full = min(max(1, value*width/limit), width)
	}
	p.Repeat('▇', full, in)
	p.Repeat('░', width-full, InkQuiet)
}

// Digits is the number of columns that pen.number takes.
func Digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}
