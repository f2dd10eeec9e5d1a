package rig

import (
	"encoding/json"
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// Mirror draws what a terminal shows in a page, in the main page's palette, so
// that it can be photographed. The server needs its web door.
func (s *Server) Mirror(c *Client, p *Page) {
	s.t.Helper()
	rows, err := json.Marshal(c.terminal.styled())
	must(s.t, err)
	p.ExpectError("404")        // a script names no icon, so the browser guesses at one
	p.Visit(s.URL("/style.js")) // any document of the server's may import the palette
	p.Until(`import("/style.js").then(({lookOf, night}) => {
		document.body.style.cssText = "margin: 12px; white-space: pre; font: 15px/17px monospace; background:" + night;
		document.body.replaceChildren(...` + string(rows) + `.flatMap(row => [...row.map(({Text, Style}) => {
			const cell = document.createElement("span"), {ink, paper, bold, dim} = lookOf(Style);
			cell.textContent = Text;
			Object.assign(cell.style, {display: "inline-block", width: "9px", color: ink, background: paper,
				fontWeight: bold ? 700 : 400, opacity: dim ? 0.6 : 1});
			return cell;
		}), "\n"]));
	})`)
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
