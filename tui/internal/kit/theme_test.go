package kit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"image/color"
	"math"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"example.com/undercroft/tui/internal/screen"
)

// scheme is the colours that a terminal is set to, as 0xRRGGBB.
type scheme struct {
	ink, paper uint32
	plain      [8]uint32
	bold       [8]uint32
}

var (
	xtermPlain = [8]uint32{0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}
	xtermBold  = [8]uint32{0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff}
	vgaPlain   = [8]uint32{0, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa}
	vgaBold    = [8]uint32{0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff}
	solarized  = [8]uint32{0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5}
)

// schemes are those on which the theme must read.
var schemes = map[string]scheme{
	"xterm on white":             {0, 0xffffff, xtermPlain, xtermBold},
	"xterm on black":             {0xe5e5e5, 0, xtermPlain, xtermBold},
	"xterm on white, bold alike": {0, 0xffffff, xtermPlain, xtermPlain},
	"xterm on black, bold alike": {0xe5e5e5, 0, xtermPlain, xtermPlain},
	"the Linux console":          {0xaaaaaa, 0, vgaPlain, vgaBold},
	"Solarized light":            {0x657b83, 0xfdf6e3, solarized, solarized},
	"Solarized dark":             {0x839496, 0x002b36, solarized, solarized},
}

func rgb(hex uint32) color.Color {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// luminance is as WCAG 2 defines it.
func luminance(c color.Color) float64 {
	linear := func(v uint32) float64 {
		s := float64(v) / 0xffff
		if s <= 0.04045 {
			return s / 12.92
		}
		return math.Pow((s+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// contrast is the ratio between a cell's two colours. Faint text is taken to be
// half way to its background.
func (s *scheme) contrast(style uv.Style) float64 {
	shown := func(c color.Color, usual uint32, basics *[8]uint32) color.Color {
		switch c := c.(type) {
		case nil:
			return rgb(usual)
		case ansi.BasicColor:
			return rgb(basics[c])
		}
		return c
	}
	basics := &s.plain
	if style.Attrs&uv.AttrBold != 0 {
		basics = &s.bold
	}
	ink, paper := shown(style.Fg, s.ink, basics), shown(style.Bg, s.paper, &s.plain)
	if style.Attrs&uv.AttrFaint != 0 {
		r, g, b, _ := ink.RGBA()
		pr, pg, pb, _ := paper.RGBA()
		ink = color.RGBA64{uint16((r + pr) / 2), uint16((g + pg) / 2), uint16((b + pb) / 2), 0xffff}
	}
	a, b := luminance(ink)+0.05, luminance(paper)+0.05
	return max(a/b, b/a)
}

var themeInks = map[string]*Ink{
	"InkPlain": InkPlain, "InkQuiet": InkQuiet, "InkStrong": InkStrong, "InkChosen": InkChosen, "InkHeading": InkHeading,
	"InkKey": InkKey, "InkGood": InkGood, "InkCaution": InkCaution, "InkBad": InkBad, "InkAlarm": InkAlarm, "InkNews": InkNews,
	"InkVital": InkVital, "InkOwnFigure": InkOwnFigure, "InkOtherFigure": InkOtherFigure, "InkSelf": InkSelf,
	"InkPlayer": InkPlayer, "InkDanger": InkDanger, "InkAlly": InkAlly, "InkFixture": InkFixture, "InkSpeech": InkSpeech,
	"InkItem": InkItem, "InkRare": InkRare, "InkHighlight": InkHighlight, "InkStairs": InkStairs, "InkSideStairs": InkSideStairs,
}

func TestNoInkOfTheThemeEscapesTheContrastTest(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "theme.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, is := node.(*ast.ValueSpec); is && spec.Names[0].Name[:3] == "Ink" && themeInks[spec.Names[0].Name] == nil {
			t.Errorf("%s is not in themeInks", spec.Names[0].Name)
		}
	}
}

// received is what a terminal makes of a style.
func received(t *testing.T, term string, style screen.Style) uv.Style {
	t.Helper()
	emulator, grid := vt.NewEmulator(2, 1), screen.NewGrid(2, 1)
	grid.All().Set(0, 0, 'x', style)
	painter := screen.NewANSI(emulator, screen.DetectProfile(term, nil))
	if err := painter.Enter(); err != nil {
		t.Fatal(err)
	}
	if err := painter.Paint(grid); err != nil {
		t.Fatal(err)
	}
	return emulator.CellAt(0, 0).Style
}

func TestEveryInkReadsOnLightAndDarkInEveryProfile(t *testing.T) {
	for _, term := range []string{"xterm-256color", "xterm-16color", "linux", "vt100"} {
		for name, in := range themeInks {
			faded := in.Cell // as the fallen and the absent are
			faded.Attr = screen.Dim
			for _, style := range []screen.Style{in.Cell, faded, Figure{Style: in.Cell}.Highlighted().Style} {
				shown := received(t, term, style)
				for schemeName, s := range schemes {
					if ratio := s.contrast(shown); ratio < 3 {
						t.Errorf("%s as %v on %s, with TERM=%s: %.2f:1", name, style, schemeName, term, ratio)
					}
				}
			}
		}
	}
}
