package kit

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// Reader is a card with no frame and no entries, which scrolls if it must. As with
// [Dialog], compose runs only when the result of read has changed.
type Reader[T comparable] struct {
	// Widest is the most columns that the text takes, in the middle of the canvas. With
	// zero it starts in the first column, so that a selection of it has no indent.
	Widest int

	read    func() T
	compose func(data T, width, height int) Card
	shown   T
	card    Card

	top, visible int // the rows that are on screen
	moved        bool
}

// NewReader makes a reader. The height that compose is given is zero when it is read out.
func NewReader[T comparable](read func() T, compose func(data T, width, height int) Card) *Reader[T] {
	return &Reader[T]{read: read, compose: compose}
}

// Refresh implements [Panel].
func (r *Reader[T]) Refresh(c *Canvas) {
	whole, height := c.Size()
	width := whole
	if r.Widest > 0 {
		width = min(whole-2, r.Widest)
	}
	if data := r.read(); c.Blank || data != r.shown {
		r.shown, r.card, r.moved = data, r.compose(data, width, height), true
	}
	if r.moved {
		r.moved = false
		c.Reset()
		c.Within(screen.Rect{X: (whole - width) / 2, W: width, H: height}, r.draw)
	}
}

func (r *Reader[T]) draw(c *Canvas) {
	width, height := c.Size()
	rows := r.card.Rows
	r.visible = len(rows)
	if len(rows) > height {
		r.visible = height - 1
	}
	r.top = max(0, min(r.top, len(rows)-r.visible))
	margin := max(0, height-len(rows)) / 3
	for y, row := range rows[r.top:][:r.visible] {
		c.Sub(screen.Rect{Y: margin + y, W: width, H: 1}).Styled(row.text)
	}
	p := c.Row(height - 1)
	if r.top > 0 {
		DrawMore(c, &p, MoreAbove, func() { r.scroll(-r.visible) })
	}
	if r.top+r.visible < len(rows) {
		p.Right(screen.Width(MoreBelow))
		DrawMore(c, &p, MoreBelow, func() { r.scroll(r.visible) })
	}
}

func (r *Reader[T]) scroll(rows int) { r.top, r.moved = r.top+rows, true }

// Update takes the keys that scroll, and ignores the rest.
func (r *Reader[T]) Update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	switch input.GameKey(press) {
	case "up", "w", "k":
		r.scroll(-1)
	case "down", "s", "j":
		r.scroll(1)
	case "pgup":
		r.scroll(-r.visible)
	case "pgdown":
		r.scroll(r.visible)
	}
	return nil
}

// Describe implements [Describer].
func (r *Reader[T]) Describe() Description {
	if data := r.read(); r.card.Rows == nil || data != r.shown {
		r.shown, r.card = data, r.compose(data, 4*DescriptionWidth, 0)
	}
	return Description{Title: PlainWords(r.card.Title), Lines: r.card.InWords()}
}
