package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// The signs that there are rows out of sight.
const moreAbove, moreBelow = " more ↑ ", " more ↓ "

// drawMore writes one of those signs, on which a click shows the rows.
func drawMore(c *canvas, p *pen, sign string, show func()) {
	c.button(p.x, p.y, screen.Width(sign), changing(show))
	p.text(sign, inkKey)
}

// changing is the action that changes nothing but what a page shows, and so
// may be repeated at any pace.
func changing(change func()) action {
	return deed(func(m *model) tea.Cmd {
		m.repeats.disarm()
		change()
		return nil
	})
}

// pageOf returns the rows that a description shows, in so much height, after so
// many turns of the page. It goes round from the last page to the first, and
// sign says which way the next turn leads, or is empty if all the rows fit.
func pageOf(rows []cardRow, height, turns int) (shown []cardRow, sign string) {
	height = max(height, 1)
	if len(rows) <= height {
		return rows, ""
	}
	pages := (len(rows) + height - 1) / height
	top := turns % pages * height
	if top+height < len(rows) {
		return rows[top : top+height], moreBelow
	}
	return rows[len(rows)-height:], moreAbove
}

// drawPaged writes a title on a rule and a page of a description under it, and
// returns the row after them. A click on a description that does not fit turns it.
func drawPaged(c *canvas, title string, rows []cardRow, height, turns int, turn func()) int {
	width, _ := c.Size()
	shown, sign := pageOf(rows, height, turns)
	p := c.row(0)
	if title != "" {
		p.clipped(title, width-screen.Width(sign), inkStrong)
		p.x++
	}
	p.repeat('─', p.room(), inkQuiet)
	if sign != "" {
		p.right(screen.Width(sign))
		drawMore(c, &p, sign, turn)
	}
	for y, row := range shown {
		c.Sub(screen.Rect{Y: 1 + y, W: width, H: 1}).Styled(row.text)
		if sign != "" {
			c.button(0, 1+y, width, changing(turn))
		}
	}
	return 1 + len(shown)
}
