package server

import (
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The measures of a film, in pixels.
const (
	fontSize, baseline    = 13.3, 12
	cellWidth, cellHeight = 8, 16
	filmMargin            = 10
)

var (
	defaultInk   = color.RGBA{0xd9, 0xdc, 0xe6, 0xff}
	defaultPaper = color.RGBA{0x0f, 0x11, 0x17, 0xff}

	// The theme is the browser's: red, green, yellow, blue, magenta and cyan. It also stands in for
	// the shades of the game's text, which are chosen to show on a light terminal too.
	theme = []color.RGBA{
		{0xf2, 0x70, 0x7a, 0xff}, {0x8f, 0xd4, 0x8a, 0xff}, {0xf2, 0xc2, 0x65, 0xff},
		{0x7a, 0xa7, 0xf0, 0xff}, {0xc7, 0x9b, 0xf5, 0xff}, {0x6f, 0xd3, 0xde, 0xff},
	}
	textShades = []ansi.IndexedColor{196, 28, 136, 33, 164, 30}

	lowerBlocks = strings.Split("▁▂▃▄▅▆▇", "") // of which the font has one
)

// film draws a terminal's screens as the frames of a GIF. Each holds only the pixels that changed.
type film struct {
	gif.GIF
	regular, bold font.Face
	last          *image.RGBA
}

func newFilm(t *testing.T) *film {
	face := func(ttf []byte) font.Face {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			t.Fatal(err)
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		return face
	}
	return &film{regular: face(gomono.TTF), bold: face(gomonobold.TTF), last: new(image.RGBA)}
}

func (f *film) add(terminal *vt.Emulator, lasts time.Duration) {
	picture := image.NewRGBA(image.Rect(0, 0, terminal.Width()*cellWidth+2*filmMargin, terminal.Height()*cellHeight+2*filmMargin))
	draw.Draw(picture, picture.Rect, image.NewUniform(defaultPaper), image.Point{}, draw.Src)
	for y := range terminal.Height() {
		for x := range terminal.Width() {
			f.drawCell(picture, image.Pt(filmMargin+x*cellWidth, filmMargin+y*cellHeight), terminal.CellAt(x, y))
		}
	}
	f.Image, f.Delay = append(f.Image, changes(f.last, picture)), append(f.Delay, int(lasts/(10*time.Millisecond)))
	f.last = picture
}

// drawCell gives the edge of a glyph one of two shades between ink and paper, so that a frame has few colours.
func (f *film) drawCell(picture *image.RGBA, corner image.Point, cell *uv.Cell) {
	ink, paper := colourOr(cell.Style.Fg, defaultInk), colourOr(cell.Style.Bg, defaultPaper)
	shade, _ := cell.Style.Fg.(ansi.IndexedColor)
	if i := slices.Index(textShades, shade); i >= 0 && cell.Style.Bg == nil {
		ink = theme[i]
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	if cell.Style.Attrs&uv.AttrFaint != 0 {
		ink = blend(paper, ink, 2)
	}
	glyph := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	pen := font.Drawer{Dst: glyph, Src: image.Opaque, Face: f.regular, Dot: fixed.P(0, baseline)}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		pen.Face = f.bold
	}
	if eighths := slices.Index(lowerBlocks, cell.Content) + 1; eighths > 0 {
		draw.Draw(glyph, image.Rect(0, cellHeight*(8-eighths)/8, cellWidth, cellHeight), image.Opaque, image.Point{}, draw.Src)
	} else {
		pen.DrawString(cell.Content)
	}
	for i, cover := range glyph.Pix {
		picture.SetRGBA(corner.X+i%cellWidth, corner.Y+i/cellWidth, blend(paper, ink, int(cover)/64))
	}
}

func colourOr(c color.Color, unset color.RGBA) color.RGBA {
	if c == nil {
		return unset
	}
	if basic, is := c.(ansi.BasicColor); is && basic >= ansi.Red && basic <= ansi.Cyan {
		return theme[basic-ansi.Red]
	}
	return color.RGBAModel.Convert(c).(color.RGBA)
}

// blend goes some thirds of the way from one colour to another.
func blend(from, to color.RGBA, thirds int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(3-thirds) + int(b)*thirds) / 3) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xff}
}

// changes is a frame that is clear wherever two pictures agree.
func changes(before, after *image.RGBA) *image.Paletted {
	const mostColours = 256
	frame := image.NewPaletted(after.Rect, color.Palette{color.Transparent})
	for y := range after.Rect.Dy() {
		for x := range after.Rect.Dx() {
			c := after.RGBAAt(x, y)
			if c == before.RGBAAt(x, y) {
				continue
			}
			if len(frame.Palette) < mostColours && !slices.Contains(frame.Palette, color.Color(c)) {
				frame.Palette = append(frame.Palette, c)
			}
			frame.Set(x, y, c)
		}
	}
	return frame
}
