package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// The book's measures, in cells.
const (
	bookList   = 28 // the width of the list
	bookLeast  = 4  // its least height
	bookSpread = 66 // from this width the list has the page beside it, not below
	bookWidest = 84
	bookPage   = 9 // the height of the page when it is below
)

// book is the ability book as it lies open.
type book struct {
	sheet *wire.Sheet
	level int
	bookmark
}

// bookmark is where the book is open.
type bookmark struct {
	chosen int // in sheet.Book
	turns  int // of its description
}

// noteLearned remembers the newest ability that a rise in level has taught,
// until the book is opened.
func (s *state) noteLearned(old *wire.View) {
	if s.view.Self.Level <= old.Self.Level {
		return
	}
	for i := range s.view.Self.Sheet.Book {
		if a := &s.view.Self.Sheet.Book[i]; old.Self.Level < a.Level && a.Level <= s.view.Self.Level {
			s.learned = a.Name
		}
	}
}

// openBook lists every ability, at the one last learned if that is news.
func openBook(m *model, _ string) tea.Cmd {
	at := bookmark{chosen: max(0, slices.IndexFunc(m.view.Self.Sheet.Book, func(a wire.Ability) bool { return a.Name == m.learned }))}
	m.learned = ""
	read := func(s *state) book { return book{s.view.Self.Sheet, s.view.Self.Level, at} }
	m.open(page{
		wide:   true,
		stage:  shows(read, func(c *canvas, b *book) { b.draw(c, &at) }),
		footer: keyBar(keyLabel{"Esc", "Back", "book"}, keyLabel{"1-6", "Put in a slot", ""}, keyLabel{"w s", "Choose", ""}),
		update: func(m *model, msg tea.Msg) tea.Cmd {
			press, ok := msg.(tea.KeyPressMsg)
			abilities := m.view.Self.Sheet.Book
			if !ok || at.chosen >= len(abilities) {
				return switchPage(m, msg)
			}
			switch key := input.GameKey(press); key {
			case "up", "w", "k", "shift+tab":
				at = bookmark{chosen: (at.chosen + len(abilities) - 1) % len(abilities)}
			case "down", "s", "j", "tab":
				at = bookmark{chosen: (at.chosen + 1) % len(abilities)}
			case "pgup", "pgdown":
				at.turns++
			default:
				if slot := strings.Index(slotKeys, key); slot >= 0 && len(key) == 1 {
					return setSlot{slot, abilities[at.chosen].ID}.perform(m)
				}
			}
			return switchPage(m, msg)
		},
	})
	return nil
}

func (b *book) draw(c *canvas, cursor *bookmark) {
	if b.chosen >= len(b.sheet.Book) {
		c.centre(1, "There is nothing to learn.", inkQuiet)
		return
	}
	width, height := c.Size()
	used := min(width-2, bookWidest)
	left := (width - used) / 2
	list := screen.Rect{X: left, W: used, H: max(height-bookPage, bookLeast)}
	leaf := screen.Rect{X: left, Y: list.H, W: used, H: height - list.H}
	if width >= bookSpread {
		list = screen.Rect{X: left, Y: 1, W: bookList, H: height - 1}
		leaf = screen.Rect{X: left + bookList + 3, Y: 1, W: used - bookList - 3, H: min(height-1, 14)}
	}
	c.within(list, func(c *canvas) { b.drawList(c, cursor) })
	c.within(leaf, func(c *canvas) { b.drawLeaf(c, cursor) })
}

func (b *book) drawList(c *canvas, cursor *bookmark) {
	width, height := c.Size()
	abilities, rows := b.sheet.Book, height-1
	top := max(0, min(b.chosen-rows/2, len(abilities)-rows))
	p := c.row(0)
	p.text("ABILITY BOOK", inkHeading)
	if top+rows < len(abilities) {
		p.right(screen.Width(moreBelow))
		drawMore(c, &p, moreBelow, func() { *cursor = bookmark{chosen: min(top+rows+rows/2, len(abilities)-1)} })
	} else if top > 0 {
		p.right(screen.Width(moreAbove))
		drawMore(c, &p, moreAbove, func() { *cursor = bookmark{} })
	}
	for i := top; i < min(top+rows, len(abilities)); i++ {
		a, p := &abilities[i], c.row(1+i-top)
		c.button(0, p.y, width, turnTo{cursor, i})
		in, keyInk := inkPlain, inkKey
		if a.Level > b.level {
			in = inkQuiet
		}
		if i == b.chosen {
			in, keyInk = inkChosen, inkChosen
			p.text(">", in)
			p.repeat(' ', width-1, in)
		}
		p.x = 2
		if slot := slices.IndexFunc(b.sheet.Slots[:], func(s wire.Ability) bool { return s.ID == a.ID }); slot >= 0 {
			p.text(slotKeys[slot:slot+1], keyInk)
		}
		p.x = 4
		p.clipped(a.Name, p.room()-len(" level 99"), in)
		if a.Level > b.level {
			p.right(len("level ") + digits(a.Level))
			p.text("level ", in)
			p.number(a.Level, in)
		}
	}
}

// drawLeaf describes the chosen ability, over the slots that it can go in.
func (b *book) drawLeaf(c *canvas, cursor *bookmark) {
	width, height := c.Size()
	a, slotsAt := &b.sheet.Book[b.chosen], height-3
	var about card
	about.paragraph(a.About, width, inkPlain)
	about.paragraph(particulars(a), width, inkNews)
	drawPaged(c, a.Name, about.rows, slotsAt-1, b.turns, func() { cursor.turns++ })
	p := c.row(slotsAt)
	if a.Level > b.level {
		p.text("You learn this at level ", inkCaution)
		p.number(a.Level, inkCaution)
		p.text(".", inkCaution)
		return
	}
	p.text("Put it in a slot, out of combat:", inkQuiet)
	const across = wire.Slots / 2
	for slot := range b.sheet.Slots {
		p = c.row(slotsAt + 1 + slot/across)
		p.x = slot % across * (width / across)
		c.button(p.x, p.y, width/across, setSlot{slot, a.ID})
		p.text("[", inkQuiet)
		p.text(slotKeys[slot:slot+1], inkKey)
		p.text("] ", inkQuiet)
		p.text(b.sheet.Slots[slot].Short, inkPlain)
	}
}

// turnTo is the action that chooses an ability in the book.
type turnTo struct {
	cursor *bookmark
	index  int
}

func (t turnTo) perform(*model) tea.Cmd {
	*t.cursor = bookmark{chosen: t.index}
	return nil
}

// setSlot is the action that asks for an ability to be put in a slot.
type setSlot struct {
	slot    int
	ability string
}

func (s setSlot) perform(m *model) tea.Cmd {
	m.send(wire.Intent{Kind: wire.SetSlot, Slot: s.slot, Name: s.ability})
	return nil
}
