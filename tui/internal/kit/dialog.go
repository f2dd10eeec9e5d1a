package kit

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
)

// Dialog is a box over a live backdrop, in which an entry can be chosen.
type Dialog[T comparable] struct {
	Box
	// ResetsSelection selects the first entry when the selected one goes, and not the one in its row.
	ResetsSelection bool

	host     Host
	backdrop Panel
	read     func() T
	compose  func(T, int) Card
	shown    T
}

// NewDialog makes a dialog. As with [Memo], read runs in every frame and compose,
// which may be slow, only when its result has changed. compose is given the widest
// that a row may be. Text from elsewhere goes through [Sanitize] first.
func NewDialog[T comparable](host Host, backdrop Panel, read func() T, compose func(data T, width int) Card) *Dialog[T] {
	return &Dialog[T]{host: host, backdrop: backdrop, read: read, compose: compose}
}

// Refresh implements [Panel].
func (b *Dialog[T]) Refresh(c *Canvas) {
	data := b.read()
	changed := c.Blank || data != b.shown
	if changed {
		width, _ := c.Size()
		b.recompose(data, width-BoxStyle.GetHorizontalFrameSize())
	}
	if changed || b.Stale {
		c.Reset()
		c.Blank = true // for the backdrop, which the box may have uncovered
		b.Render(c)
	}
	b.backdrop.Refresh(c)
	b.Draw(c)
}

// recompose keeps the selection on its entry, wherever that has moved, so that
// what arrives meanwhile is not chosen in its place.
func (b *Dialog[T]) recompose(data T, width int) {
	var selected string
	if b.Choice() != nil {
		selected = b.Card.Rows[b.chosen].text
	}
	edition := b.Card.Edition
	b.shown, b.Card = data, b.compose(data, width)
	if b.Card.Edition != edition {
		b.Rewind()
	}
	same := func(r CardRow) bool { return r.action != nil && r.text == selected }
	if b.chosen < len(b.Card.Rows) && same(b.Card.Rows[b.chosen]) {
		return
	}
	if i := slices.IndexFunc(b.Card.Rows, same); i >= 0 {
		b.chosen = i
	} else if b.ResetsSelection {
		b.chosen = 0
	}
}

// Update takes a key, and passes those that it has no use for to the host.
func (b *Dialog[T]) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	switch input.GameKey(press) {
	case "up", "w", "k":
		b.Move(-1)
	case "down", "s", "j":
		b.Move(1)
	case "pgup":
		b.scrollPages(-1)
	case "pgdown":
		b.scrollPages(1)
	case "enter", "space":
		if b.Choice() != nil && !b.choiceInSight() { // nothing is done unseen
			b.Stale, b.scrolled = true, false
			return nil
		}
		if a := b.Choice(); a != nil {
			return a.Perform(b.host)
		}
		b.host.Resume()
	default:
		return b.host.SwitchPage(msg)
	}
	return nil
}
