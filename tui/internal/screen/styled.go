package screen

import (
	"image/color"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Styled covers the region with the output of Lip Gloss or Bubbles. Lines are
// clipped, not wrapped; colours become the nearest of the 16, but for the shades
// of [Style.Render]; every other escape sequence is dropped.
//
// It is far slower than the other ways to draw. For a panel that seldom
// changes, draw into a grid of its own and [Region.Blit] that. Text from
// players could choose its own colours here, so it belongs in [Region.Text].
func (r Region) Styled(s string) {
	r.Clear()
	uv.NewStyledString(s).Draw(styledTarget{r}, uv.Rect(0, 0, r.area.W, r.area.H))
}

// styledTarget lets Ultraviolet draw into a region that is already blank.
type styledTarget struct{ region Region }

func (t styledTarget) Bounds() uv.Rectangle { return uv.Rect(0, 0, t.region.area.W, t.region.area.H) }

// WidthMethod is the one by which Lip Gloss lays text out.
func (styledTarget) WidthMethod() uv.WidthMethod { return ansi.GraphemeWidth }

// CellAt returns nothing, so that Ultraviolet attaches no stray sequence to a
// cell that is already drawn.
func (styledTarget) CellAt(int, int) *uv.Cell { return nil }

func (t styledTarget) SetCell(x, y int, c *uv.Cell) {
	if c == nil {
		return
	}
	text := c.Content
	if len(text) > 1 && text[0] == ansi.ESC {
		text = ansi.Strip(text)
	}
	t.region.Sub(Rect{x, y, c.Width, 1}).Text(0, 0, text, styleOf(c.Style))
}

func styleOf(from uv.Style) Style {
	s := Style{Fg: colorOf(from.Fg), Bg: colorOf(from.Bg)}
	if paper, is := from.Bg.(ansi.IndexedColor); is && Shade(paper) >= firstOfCube {
		ink, _ := from.Fg.(ansi.IndexedColor)
		s = Shaded(Shade(ink), Shade(paper))
	}
	if from.Attrs&uv.AttrBold != 0 {
		s.Attr |= Bold
	}
	if from.Attrs&uv.AttrFaint != 0 {
		s.Attr |= Dim
	}
	if from.Attrs&uv.AttrReverse != 0 {
		s.Attr |= Reverse
	}
	if from.Underline != uv.UnderlineNone {
		s.Attr |= Underline
	}
	return s
}

func colorOf(c color.Color) Color {
	if c == nil {
		return Default
	}
	return Black + Color(ansi.Convert16(c))
}

// Render returns text in the style, for [Region.Styled] to draw. If the style has
// both shades, it is drawn as [Shaded] gives them.
func (s Style) Render(text string) string {
	if s.Ink == 0 {
		s.Paper = 0
	}
	if s.Paper != 0 {
		s = s.shaded()
	}
	var p pen
	return string(p.restyle(nil, s.basic())) + text + "\x1b[m"
}
