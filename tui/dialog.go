package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// card is what a dialog says.
type card struct {
	title string
	rows  []cardRow
}

// cardRow is one line of Lip Gloss output. With an action it is an entry, which
// the arrows select and Enter or a click performs.
type cardRow struct {
	text   string
	action action
}

// add appends a block of lines.
func (c *card) add(block string) {
	for line := range strings.SplitSeq(block, "\n") {
		c.rows = append(c.rows, cardRow{text: line})
	}
}

// entry appends a line that can be chosen.
func (c *card) entry(text string, a action) { c.rows = append(c.rows, cardRow{text, a}) }

// dialog makes a page that is a box over the live map, and scrolls if it must.
// As with shows, read runs in every frame and compose, which may be slow, only
// when its result has changed. compose is given the widest that a row may be.
// Text from elsewhere goes through inert first.
func dialog[T comparable](read func(*state) T, compose func(data T, width int) card) page {
	b := &box[T]{read: read, compose: compose}
	return page{stage: b, footer: backBar, update: b.update}
}

// unchanging is the read function of a dialog whose card is always the same.
func unchanging(*state) struct{} { return struct{}{} }

type box[T comparable] struct {
	read    func(*state) T
	compose func(T, int) card
	shown   T
	card    card
	// restarts selects the first entry when the selected one goes, and not the one in its row.
	restarts bool

	chosen       int // the row of the selected entry, if there are entries
	top, visible int // the rows that are on screen
	moved        bool
	scrolled     bool // by hand, so that the selected entry need not be in sight

	picture screen.Grid
	area    screen.Rect // of the picture on the canvas
}

func (b *box[T]) refresh(s *state, c *canvas) {
	data := b.read(s)
	changed := c.blank || data != b.shown
	if changed {
		width, _ := c.Size()
		b.recompose(data, width-dialogBox.GetHorizontalFrameSize())
	}
	if changed || b.moved {
		b.moved = false
		c.wipe()
		c.blank = true // for the map, which the box may have uncovered
		b.render(c)
	}
	s.floorMap.refresh(s, c)
	c.Blit(b.area.X, b.area.Y, &b.picture)
}

// recompose keeps the selection on its entry, wherever that has moved, so that
// what arrives meanwhile is not chosen in its place.
func (b *box[T]) recompose(data T, width int) {
	var selected string
	if b.choice() != nil {
		selected = b.card.rows[b.chosen].text
	}
	b.shown, b.card = data, b.compose(data, width)
	same := func(r cardRow) bool { return r.action != nil && r.text == selected }
	if b.chosen < len(b.card.rows) && same(b.card.rows[b.chosen]) {
		return
	}
	if i := slices.IndexFunc(b.card.rows, same); i >= 0 {
		b.chosen = i
	} else if b.restarts {
		b.chosen = 0
	}
}

func (b *box[T]) render(c *canvas) {
	width, height := c.Size()
	rows := b.card.rows
	b.visible = min(len(rows), height-dialogBox.GetVerticalFrameSize())
	if b.chosen >= len(rows) || rows[b.chosen].action == nil {
		b.chosen = max(0, slices.IndexFunc(rows, func(r cardRow) bool { return r.action != nil }))
	}
	if b.choice() != nil && !b.scrolled {
		b.top = min(max(b.top, b.chosen-b.visible+1), b.chosen)
	}
	b.top = max(0, min(b.top, len(rows)-b.visible))

	inner := max(lipgloss.Width(b.card.title)+2, screen.Width(moreBelow))
	if b.visible < len(rows) {
		inner = max(inner, screen.Width(moreAbove+moreBelow))
	}
	for _, row := range rows {
		inner = max(inner, lipgloss.Width(row.text))
	}
	inner = min(inner, width-dialogBox.GetHorizontalFrameSize())
	lines := make([]string, b.visible)
	for i, row := range rows[b.top:][:b.visible] {
		lines[i] = lipgloss.PlaceHorizontal(inner, lipgloss.Left, ansi.Truncate(row.text, inner, "…"))
		if row.action != nil && b.top+i == b.chosen {
			lines[i] = inkChosen.Render(ansi.Strip(lines[i]))
		}
	}
	framed := dialogBox.Render(strings.Join(lines, "\n"))
	w, h := lipgloss.Size(framed)
	b.area = screen.Rect{X: (width - w) / 2, Y: (height - h) / 2, W: w, H: h}
	b.picture.Resize(w, h)
	picture := b.picture.All()
	picture.Styled(framed)
	picture.Text(2, 0, " "+b.card.title+" ", inkStrong.cell)
	b.offerMore(c)
	for i, row := range rows[b.top:][:b.visible] {
		if row.action != nil {
			c.button(b.area.X+1, b.area.Y+1+i, w-2, row.action)
		}
	}
}

// offerMore puts a sign on the bottom border for each way that there are more rows.
func (b *box[T]) offerMore(c *canvas) {
	picture, y := b.picture.All(), b.area.H-1
	offer := func(x int, sign string, pages int) {
		picture.Text(x, y, sign, inkKey.cell)
		c.button(b.area.X+x, b.area.Y+y, screen.Width(sign), changing(func() { b.turn(pages) }))
	}
	if b.top > 0 {
		offer(2, moreAbove, -1)
	}
	if b.top+b.visible < len(b.card.rows) {
		offer(b.area.W-2-screen.Width(moreBelow), moreBelow, 1)
	}
}

// turn scrolls by so many pages. The selection moves to stay in sight, if it can.
func (b *box[T]) turn(pages int) {
	b.top = max(0, min(b.top+pages*b.visible, len(b.card.rows)-b.visible))
	b.moved, b.scrolled = true, true
	first := slices.IndexFunc(b.card.rows[b.top:][:b.visible], func(r cardRow) bool { return r.action != nil })
	if first >= 0 && !b.choiceInSight() {
		b.chosen = b.top + first
	}
}

func (b *box[T]) choiceInSight() bool { return b.top <= b.chosen && b.chosen < b.top+b.visible }

// choice is the action of the selected entry, or nil.
func (b *box[T]) choice() action {
	if b.chosen >= len(b.card.rows) {
		return nil
	}
	return b.card.rows[b.chosen].action
}

func (b *box[T]) update(m *model, msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	switch input.GameKey(press) {
	case "up", "w", "k":
		b.move(-1)
	case "down", "s", "j":
		b.move(1)
	case "pgup":
		b.turn(-1)
	case "pgdown":
		b.turn(1)
	case "enter", "space":
		if b.choice() != nil && !b.choiceInSight() { // nothing is done unseen
			b.moved, b.scrolled = true, false
			return nil
		}
		if a := b.choice(); a != nil {
			return a.perform(m)
		}
		m.resume()
	default:
		return switchPage(m, msg)
	}
	return nil
}

// move goes to the next entry either way, round the ends, or scrolls by so many
// rows if there are no entries.
func (b *box[T]) move(by int) {
	b.moved, b.scrolled = true, false
	if b.choice() == nil {
		b.top += by
		return
	}
	rows := len(b.card.rows)
	for {
		if b.chosen = (b.chosen + min(max(by, -1), 1) + rows) % rows; b.choice() != nil {
			return
		}
	}
}

// columns lays items out in as many columns as fit, reading downwards.
func columns(items []string, width int) string {
	const gap = 2
	widest := 1
	for _, item := range items {
		widest = max(widest, lipgloss.Width(item))
	}
	across := max(1, (width+gap)/(widest+gap))
	var blocks []string
	for column := range slices.Chunk(items, max(1, (len(items)+across-1)/across)) {
		style := lipgloss.NewStyle().PaddingLeft(min(len(blocks), 1) * gap)
		blocks = append(blocks, style.Render(strings.Join(column, "\n")))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, blocks...)
}

// padded renders s, and fills it out to a width.
func padded(in *ink, s string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Left, in.Render(s))
}
