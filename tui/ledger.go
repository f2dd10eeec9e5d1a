package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// A ledger's measures, in cells.
const (
	ledgerList   = 36 // the width of the list
	ledgerSpread = 72 // from this width the list has the leaf beside it, not below
	ledgerWidest = 92
	ledgerLeaf   = 8 // the least height of the leaf when it is below
)

// ledger is a page for handling things: a list, and a leaf that describes the
// chosen entry and says what can be done with it. As with dialog, compose runs
// only when the result of read has changed.
type ledger[T comparable] struct {
	read     func(*state) T
	compose  func(T) contents
	shown    T
	contents contents

	chosen int     // in contents.entries
	asking *option // what waits for a yes
	ahead  int     // how far past the chosen entry the list is scrolled
	turns  int     // of the chosen entry's description
	moved  bool
}

// contents is what a ledger lists.
type contents struct {
	tabs    []tab
	corner  string // at the right of the tabs
	entries []entry
	empty   string // said in the leaf's place if no entry can be chosen
}

// tab is a ledger's title, or one of them.
type tab struct {
	name string
	turn action // nil for the one that is open
}

// entry is one row of a ledger. One with no describe is a heading or a blank.
type entry struct {
	id         string // keeps the cursor on it when the list changes
	mark       figure
	text, note string
	ink        *ink
	noteInk    *ink
	describe   func(c *card, width int)
	options    []option
}

// option is something that can be done with an entry.
type option struct {
	key, label string
	question   string // asked first, if it is not empty
	do         action
}

func (l *contents) heading(text, note string) {
	l.entries = append(l.entries, entry{text: text, note: note, ink: inkHeading, noteInk: inkQuiet})
}

// page lets the ledger have the keys, with reminders of any beyond the usual.
func (l *ledger[T]) page(keys ...keyLabel) page {
	keys = append([]keyLabel{{"Esc", "Back", backCommand}, {"w s", "Choose", ""}}, keys...)
	return page{wide: true, stage: l, footer: keyBar(keys...), update: l.update}
}

func (l *ledger[T]) refresh(s *state, c *canvas) {
	if data := l.read(s); c.blank || data != l.shown {
		l.shown, l.moved = data, true
		l.relist(l.compose(data))
	}
	if l.moved {
		l.moved = false
		c.wipe()
		l.draw(c)
	}
}

// relist keeps the cursor on its entry, or near where that was.
func (l *ledger[T]) relist(next contents) {
	was := l.entry()
	l.contents = next
	if i := slices.IndexFunc(next.entries, func(e entry) bool { return was != nil && e.id == was.id }); i >= 0 {
		l.chosen = i
		return
	}
	l.chosen, l.asking = max(0, min(l.chosen, len(next.entries)-1)), nil
	if l.entry() == nil {
		l.move(1)
	}
}

// entry is the chosen one, or nil.
func (l *ledger[T]) entry() *entry {
	if l.chosen >= len(l.contents.entries) || l.contents.entries[l.chosen].describe == nil {
		return nil
	}
	return &l.contents.entries[l.chosen]
}

func (l *ledger[T]) choose(index int) {
	l.chosen, l.asking, l.ahead, l.turns, l.moved = index, nil, 0, 0, true
}

// turn shows the next page of a description that does not fit.
func (l *ledger[T]) turn() { l.turns, l.moved = l.turns+1, true }

// reach scrolls to a row, and chooses the first entry from there on.
func (l *ledger[T]) reach(index int) {
	l.choose(index)
	if l.entry() == nil {
		l.move(1)
	}
	l.ahead = index - l.chosen
}

// move goes to the next entry either way, round the ends.
func (l *ledger[T]) move(by int) {
	count := len(l.contents.entries)
	for range count {
		if l.choose((l.chosen + by + count) % count); l.entry() != nil {
			return
		}
	}
}

// options are what the keys and the buttons do just now. Enter never means yes,
// so pressing it twice loses nothing.
func (l *ledger[T]) options() []option {
	switch e := l.entry(); {
	case l.asking != nil:
		return []option{{key: "y", label: "Yes", do: l.asking.do}, {key: "n", label: "No"}}
	case e != nil:
		return e.options
	}
	return nil
}

func (l *ledger[T]) take(m *model, o option) tea.Cmd {
	l.asking, l.moved = nil, true
	m.repeats.arm()
	switch {
	case o.question != "":
		l.asking = &o
	case o.do != nil:
		return o.do.perform(m)
	}
	return nil
}

func (l *ledger[T]) update(m *model, msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	key := input.GameKey(press)
	for _, o := range l.options() {
		if strings.EqualFold(o.key, key) {
			return l.take(m, o)
		}
	}
	switch key {
	case "enter": // which would open chat
		return nil
	case "up", "w", "k":
		l.move(-1)
	case "down", "s", "j":
		l.move(1)
	case "pgup", "pgdown":
		l.turn()
	case "tab", "right", "d", "l":
		return l.switchTab(m, 1)
	case "shift+tab", "left", "a", "h":
		return l.switchTab(m, -1)
	}
	return switchPage(m, msg)
}

// tabBeside is the next tab either way, round the ends.
func (l *contents) tabBeside(by int) tab {
	if len(l.tabs) == 0 {
		return tab{}
	}
	open := slices.IndexFunc(l.tabs, func(t tab) bool { return t.turn == nil })
	return l.tabs[(open+by+len(l.tabs))%len(l.tabs)]
}

func (l *ledger[T]) switchTab(m *model, by int) tea.Cmd {
	if t := l.contents.tabBeside(by); t.turn != nil {
		return t.turn.perform(m)
	}
	return nil
}

func (l *ledger[T]) draw(c *canvas) {
	width, height := c.Size()
	used := min(width-2, ledgerWidest)
	left := (width - used) / 2
	list := screen.Rect{X: left, W: used, H: min(height-ledgerLeaf, len(l.contents.entries)+2)}
	leaf := screen.Rect{X: left, Y: list.H, W: used, H: height - list.H}
	if width >= ledgerSpread {
		list = screen.Rect{X: left, Y: 1, W: ledgerList, H: height - 1}
		leaf = screen.Rect{X: left + ledgerList + 3, Y: 1, W: used - ledgerList - 3, H: height - 1}
	}
	c.within(list, l.drawList)
	c.within(leaf, l.drawLeaf)
}

func (l *ledger[T]) drawList(c *canvas) {
	width, height := c.Size()
	p := c.row(0)
	for _, t := range l.contents.tabs {
		in := inkChosen
		if t.turn != nil {
			in = inkKey
			c.button(p.x, 0, len(t.name)+2, t.turn)
		}
		p.text(" "+t.name+" ", in)
	}
	entries, rows := l.contents.entries, height-1
	top := max(0, min(l.chosen+l.ahead-rows/2, len(entries)-rows))
	if top+rows < len(entries) {
		p.x++
		drawMore(c, &p, moreBelow, func() { l.reach(min(top+rows+rows/2, len(entries)-1)) })
	} else if top > 0 {
		p.x++
		drawMore(c, &p, moreAbove, func() { l.reach(0) })
	}
	p.right(len(l.contents.corner))
	p.text(l.contents.corner, inkCaution)

	for i := top; i < min(top+rows, len(entries)); i++ {
		e, p := entries[i], c.row(1+i-top)
		if e.describe != nil {
			c.button(0, p.y, width, deed(func(*model) tea.Cmd { l.choose(i); return nil }))
			if i == l.chosen {
				e.ink, e.noteInk, e.mark.style = inkChosen, inkChosen, inkChosen.cell
				p.text(">", inkChosen)
				p.repeat(' ', width-1, inkChosen)
			}
			p.x = 2
			p.figure(e.mark)
		}
		p.clipped(e.text, p.room()-screen.Width(e.note)-1, e.ink)
		p.right(screen.Width(e.note))
		p.text(e.note, e.noteInk)
	}
}

// drawLeaf pages the description before it would lose a question or a button.
func (l *ledger[T]) drawLeaf(c *canvas) {
	width, height := c.Size()
	var (
		title           string
		about, question card
	)
	if e := l.entry(); e != nil {
		title = e.text
		e.describe(&about, width)
	} else {
		about.paragraph(l.contents.empty, width, inkQuiet)
	}
	if l.asking != nil {
		question.paragraph(l.asking.question, width, inkCaution)
	}
	room := height - 2 - len(question.rows)
	if len(about.rows) < room {
		about.add("")
	}
	y := drawPaged(c, title, about.rows, room, l.turns, l.turn)
	for _, row := range question.rows {
		c.Sub(screen.Rect{Y: y, W: width, H: 1}).Styled(row.text)
		y++
	}
	p := c.row(y)
	for _, o := range l.options() {
		drawButton(c, &p, keyLabel{key: o.key, label: o.label}, deed(func(m *model) tea.Cmd { return l.take(m, o) }))
		p.x += 3
	}
}
