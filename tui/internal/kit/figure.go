package kit

import "example.com/undercroft/tui/internal/screen"

// Figure is how a tile looks. Its second column says what colour would.
type Figure struct {
	Glyph, Sign byte
	Style       screen.Style
}

// Figure writes both columns of a figure.
func (p *Pen) Figure(f Figure) {
	p.Region.SetBytes(p.X, p.Y, []byte{f.Glyph, f.Sign}, f.Style)
	p.X += 2
}

// Highlighted makes a figure catch the eye, though less than the player's own,
// which alone is bold and reversed. No other @ is reversed at all.
func (f Figure) Highlighted() Figure {
	if f.Glyph == '@' {
		f.Style.Attr ^= screen.Underline
	} else {
		f.Style.Attr = (f.Style.Attr ^ screen.Reverse) &^ screen.Bold
	}
	return f
}
