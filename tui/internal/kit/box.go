package kit

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/tui/internal/screen"
)

// Box is a card in a frame, which scrolls if it must.
type Box struct {
	Card  Card
	Area  screen.Rect // of the picture on the canvas
	Stale bool        // whether it has to be rendered again

	chosen       int  // the row of the selected entry, if there are entries
	top, visible int  // the rows that are on screen
	scrolled     bool // by hand, so that the selected entry need not be in sight
	picture      screen.Grid
}

// Draw copies the box, as it was last rendered, onto a canvas.
func (b *Box) Draw(c *Canvas) { c.Blit(b.Area.X, b.Area.Y, &b.picture) }

// Overflows reports whether some rows are out of sight.
func (b *Box) Overflows() bool { return b.visible < len(b.Card.Rows) }

// Rewind scrolls to the first row.
func (b *Box) Rewind() { b.top = 0 }

// Render frames the card for the middle of a canvas, and puts its buttons there.
func (b *Box) Render(c *Canvas) {
	width, height := c.Size()
	rows := b.Card.Rows
	b.Stale = false
	b.visible = min(len(rows), height-BoxStyle.GetVerticalFrameSize())
	if b.chosen >= len(rows) || rows[b.chosen].action == nil {
		b.chosen = max(0, slices.IndexFunc(rows, func(r CardRow) bool { return r.action != nil }))
	}
	if b.Choice() != nil && !b.scrolled {
		b.top = min(max(b.top, b.Card.tail(b.chosen)-b.visible+1), b.chosen)
	}
	b.top = max(0, min(b.top, len(rows)-b.visible))

	inner := max(lipgloss.Width(b.Card.Title)+2, screen.Width(MoreBelow), b.Card.Width)
	if b.Overflows() {
		inner = max(inner, screen.Width(MoreAbove+MoreBelow))
	}
	for _, row := range rows {
		inner = max(inner, lipgloss.Width(row.text))
	}
	inner = min(inner, width-BoxStyle.GetHorizontalFrameSize())
	lines := make([]string, b.visible)
	for i, row := range rows[b.top:][:b.visible] {
		lines[i] = lipgloss.PlaceHorizontal(inner, lipgloss.Left, ansi.Truncate(row.text, inner, "…"))
		if b.Choice() != nil && b.Card.head(b.top+i) == b.chosen {
			lines[i] = InkChosen.Render(ansi.Strip(lines[i]))
		}
	}
	framed := BoxStyle.Render(strings.Join(lines, "\n"))
	w, h := lipgloss.Size(framed)
	b.Area = screen.Rect{X: (width - w) / 2, Y: (height - h) / 2, W: w, H: h}
	b.picture.Resize(w, h)
	picture := b.picture.All()
	picture.Styled(framed)
	picture.Text(2, 0, " "+b.Card.Title+" ", InkStrong.Cell)
	b.offerMore(c)
	for i := range b.visible {
		if action := rows[b.Card.head(b.top+i)].action; action != nil {
			c.Button(b.Area.X+1, b.Area.Y+1+i, w-2, action)
		}
	}
}

// offerMore puts a sign on the bottom border for each way that there are more rows.
func (b *Box) offerMore(c *Canvas) {
	picture, y := b.picture.All(), b.Area.H-1
	offer := func(x int, sign string, pages int) {
		picture.Text(x, y, sign, InkKey.Cell)
		c.Button(b.Area.X+x, b.Area.Y+y, screen.Width(sign), Browse(func() { b.scrollPages(pages) }))
	}
	if b.top > 0 {
		offer(2, MoreAbove, -1)
	}
	if b.top+b.visible < len(b.Card.Rows) {
		offer(b.Area.W-2-screen.Width(MoreBelow), MoreBelow, 1)
	}
}

// scrollPages scrolls by so many pages. The selection moves to stay in sight, if it can.
func (b *Box) scrollPages(pages int) {
	b.top = max(0, min(b.top+pages*b.visible, len(b.Card.Rows)-b.visible))
	b.Stale, b.scrolled = true, true
	first := slices.IndexFunc(b.Card.Rows[b.top:][:b.visible], func(r CardRow) bool { return r.action != nil })
	if first >= 0 && !b.choiceInSight() {
		b.chosen = b.top + first
	}
}

func (b *Box) choiceInSight() bool { return b.top <= b.chosen && b.chosen < b.top+b.visible }

// Choice is the action of the selected entry, or nil.
func (b *Box) Choice() Action {
	if b.chosen >= len(b.Card.Rows) {
		return nil
	}
	return b.Card.Rows[b.chosen].action
}

// Move goes to the next entry either way, round the ends, or scrolls by so many
// rows if there are no entries.
func (b *Box) Move(by int) {
	b.Stale, b.scrolled = true, false
	if b.Choice() == nil {
		b.top += by
		return
	}
	rows := len(b.Card.Rows)
	for {
		b.chosen = (b.chosen + min(max(by, -1), 1) + rows) % rows
		if b.Choice() != nil {
			return
		}
	}
}

// NextPage shows the next page of the card, and after the last the first.
func (b *Box) NextPage() {
	if b.top+b.visible < len(b.Card.Rows) {
		b.scrollPages(1)
	} else {
		b.scrollPages(-len(b.Card.Rows))
	}
}
