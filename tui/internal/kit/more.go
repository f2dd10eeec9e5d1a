package kit

import "example.com/undercroft/tui/internal/screen"

// The signs that there are rows out of sight.
const MoreAbove, MoreBelow = " more ↑ ", " more ↓ "

// DrawMore writes one of those signs, on which a click shows the rows.
func DrawMore(c *Canvas, p *Pen, sign string, show func()) {
	c.Button(p.X, p.Y, screen.Width(sign), Browse(show))
	p.Text(sign, InkKey)
}

// pageOf returns the rows that a description shows, in so much height, after so
// many turns of the page. It goes round from the last page to the first, and
// sign says which way the next turn leads, or is empty if all the rows fit.
func pageOf(rows []CardRow, height, turns int) (shown []CardRow, sign string) {
	height = max(height, 1)
	if len(rows) <= height {
		return rows, ""
	}
	pages := (len(rows) + height - 1) / height
	top := turns % pages * height
	if top+height < len(rows) {
		return rows[top : top+height], MoreBelow
	}
	return rows[len(rows)-height:], MoreAbove
}

// DrawPaged writes a title on a rule and a page of a description under it, and
// returns the row after them. A click on a description that does not fit turns it.
func DrawPaged(c *Canvas, title string, rows []CardRow, height, turns int, turn func()) int {
	width, _ := c.Size()
	shown, sign := pageOf(rows, height, turns)
	p := c.Row(0)
	if title != "" {
		p.Clipped(title, width-screen.Width(sign), InkStrong)
		p.X++
	}
	p.Repeat('─', p.Room(), InkQuiet)
	if sign != "" {
		p.Right(screen.Width(sign))
		DrawMore(c, &p, sign, turn)
	}
	for y, row := range shown {
		c.Sub(screen.Rect{Y: 1 + y, W: width, H: 1}).Styled(row.text)
		if sign != "" {
			c.Button(0, 1+y, width, Browse(turn))
		}
	}
	return 1 + len(shown)
}
