package rig

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// Print is a part of what a terminal showed, with a caption that may be empty.
type Print struct {
	Caption string
	Rows    [][]styledCell
}

// Print takes the whole of the client's screen.
func (c *Client) Print() Print { return Print{Rows: c.terminal.styled()} }

// Find returns the column and row of the first cell with some text, or (0,0).
func (p Print) Find(text string) image.Point {
	for y, row := range p.Rows {
		if x := slices.IndexFunc(row, func(c styledCell) bool { return c.Text == text }); x >= 0 {
			return image.Pt(x, y)
		}
	}
	return image.Point{}
}

// Cropped keeps the cells in an area.
func (p Print) Cropped(area image.Rectangle, caption string) Print {
	cropped := Print{Caption: caption}
	for _, row := range p.Rows[area.Min.Y:area.Max.Y] {
		cropped.Rows = append(cropped.Rows, row[area.Min.X:area.Max.X])
	}
	return cropped
}

// The measures of a mirror, in pixels.
const (
	CellWidth, CellHeight = 9, 17
	PrintGap              = 12 // between prints, and round them
)

// Mirror draws prints side by side in a page, in the main page's palette, so that
// they can be photographed. The server needs its web door.
func (s *Server) Mirror(p *Page, prints ...Print) {
	s.t.Helper()
	data, err := json.Marshal(prints)
	must(s.t, err)
	p.ExpectError("404")        // a script names no icon, so the browser guesses at one
	p.Visit(s.URL("/style.js")) // any document of the server's may import the palette
	p.Until(fmt.Sprintf(`import("/style.js").then(({lookOf, night}) => {
		document.body.style.cssText = "display: flex; flex-wrap: wrap; gap: %[1]dpx; margin: %[1]dpx; white-space: pre;" +
			"font: 15px/%[3]dpx monospace; color: white; background:" + night;
		document.body.replaceChildren(...%[4]s.map(({Caption, Rows}) => {
			const print = document.createElement("div");
			print.append(Caption && Caption + "\n", ...Rows.flatMap(row => [...row.map(({Text, Style}) => {
				const cell = document.createElement("span"), {ink, paper, bold, dim} = lookOf(Style);
				cell.textContent = Text;
				Object.assign(cell.style, {display: "inline-block", verticalAlign: "top", width: "%[2]dpx", color: ink, background: paper,
					fontWeight: bold ? 700 : 400, opacity: dim ? 0.6 : 1});
				return cell;
			}), "\n"]));
			return print;
		}));
	})`, PrintGap, CellWidth, CellHeight, data))
	p.Until(`document.querySelector("span")`)
}

// styledCell has a style as the main page numbers it.
type styledCell struct {
	Text  string
	Style int
}

func (t *terminal) styled() [][]styledCell {
	index := func(c color.Color) int {
		if basic, is := c.(ansi.BasicColor); is {
			return 1 + int(basic)
		}
		// The game's shades of red, green, yellow, blue, magenta and cyan, and its grey.
		shade, _ := c.(ansi.IndexedColor)
		return map[ansi.IndexedColor]int{196: 2, 28: 3, 136: 4, 33: 5, 164: 6, 30: 7, 244: 9}[shade]
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	rows := make([][]styledCell, t.emulator.Height())
	for y := range rows {
		for x := range t.emulator.Width() {
			cell := t.emulator.CellAt(x, y)
			const boldAndFaint, reverse = 0b11, 1 << 5 // among the emulator's attributes
			style := index(cell.Style.Fg) | index(cell.Style.Bg)<<5 | int(cell.Style.Attrs&boldAndFaint)<<10
			if paper, is := cell.Style.Bg.(ansi.IndexedColor); is {
				ink, _ := cell.Style.Fg.(ansi.IndexedColor)
				style |= int(ink)<<14 | int(paper)<<22
			}
			if cell.Style.Attrs&reverse != 0 {
				style |= 1 << 12
			}
			rows[y] = append(rows[y], styledCell{cell.Content, style})
		}
	}
	return rows
}
