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

// Render returns both columns of a figure, for a card.
func (f Figure) Render() string { return f.Style.Render(string([]byte{f.Glyph, f.Sign})) }

// hueInks stand for the theme's hues on a dark paper. Cyan stays the terminal's own.
var hueInks = [screen.BrightWhite + 1]screen.Shade{
	screen.Default: 252, screen.White: 252, screen.Red: 203, screen.Green: 83, screen.Yellow: 220, screen.Blue: 75, screen.Magenta: 213,
}

const fadedInk screen.Shade = 244

// On gives a figure the background of another, and an ink that can be read on it.
func (f Figure) On(below Figure) Figure {
	s, ground := &f.Style, below.Style
	switch {
	case s.Attr&screen.Dim != 0:
		s.Ink = fadedInk
	case s.Ink == 0:
		s.Ink = hueInks[s.Fg]
	}
	if s.Ink != 0 {
		s.Ink = s.Ink.ReadableOn(ground.Paper)
	}
	switch {
	case ground.Bg != screen.Black && s.Ink != 0:
		s.Fg = ground.Fg
	case s.Fg == screen.Default:
		s.Fg = screen.White
	case s.Fg == screen.Blue: // too dark for black
		s.Fg = screen.Cyan
	}
	s.Bg, s.Paper = ground.Bg, ground.Paper
	return f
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
