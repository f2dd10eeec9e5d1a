package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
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
	bookmark
}

// bookmark is where the book is open.
type bookmark struct {
	chosen int // in sheet.Book
	turns  int // of its description
}

// openBook lists every ability, at the one last learned if that is news.
func openBook(env *Env, _ string) tea.Cmd {
	at := bookmark{chosen: max(0, slices.IndexFunc(env.View.Self.Sheet.Book, func(a wire.Ability) bool { return a.Name == env.NewAbility }))}
	env.NewAbility = ""
	read := func(s *client.State) book { return book{s.View.Self.Sheet, at} }
	env.Open(hud.Page{
		Wide:   true,
		Stage:  kit.Memo(env.State, read, func(c *kit.Canvas, b *book) { b.draw(env, c, &at) }),
		Footer: kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Back", Click: kit.Command("book")}, kit.KeyLabel{Key: "1-6", Label: "Put in a slot", Click: nil}, kit.KeyLabel{Key: "w s", Label: "Choose", Click: nil}),
		Update: func(msg tea.Msg) tea.Cmd {
			press, ok := msg.(tea.KeyPressMsg)
			abilities := env.View.Self.Sheet.Book
			if !ok || at.chosen >= len(abilities) {
				return env.SwitchPage(msg)
			}
			switch key := input.GameKey(press); key {
			case "up", "w", "k", "shift+tab":
				at = bookmark{chosen: (at.chosen + len(abilities) - 1) % len(abilities)}
			case "down", "s", "j", "tab":
				at = bookmark{chosen: (at.chosen + 1) % len(abilities)}
			case "pgup", "pgdown":
				at.turns++
			default:
				if slot := strings.Index(hud.SlotKeys, key); slot >= 0 && len(key) == 1 {
					return setSlot(env, slot, abilities[at.chosen].ID).Perform(env)
				}
			}
			return env.SwitchPage(msg)
		},
	})
	return nil
}

func (b *book) draw(env *Env, c *kit.Canvas, cursor *bookmark) {
	if b.chosen >= len(b.sheet.Book) {
		c.Centre(1, "There is nothing to learn.", kit.InkQuiet)
		return
	}
	width, height := c.Size()
	used := min(width-2, bookWidest)
	left := (width - used) / 2
	list := screen.Rect{X: left, W: used, H: max(height-bookPage, bookLeast)}
	detail := screen.Rect{X: left, Y: list.H, W: used, H: height - list.H}
	if width >= bookSpread {
		list = screen.Rect{X: left, Y: 1, W: bookList, H: height - 1}
		detail = screen.Rect{X: left + bookList + 3, Y: 1, W: used - bookList - 3, H: min(height-1, 14)}
	}
	c.Within(list, func(c *kit.Canvas) { b.drawList(c, cursor) })
	c.Within(detail, func(c *kit.Canvas) { b.drawDetail(env, c, cursor) })
}

func (b *book) drawList(c *kit.Canvas, cursor *bookmark) {
	width, height := c.Size()
	abilities, rows := b.sheet.Book, height-1
	top := max(0, min(b.chosen-rows/2, len(abilities)-rows))
	p := c.Row(0)
	p.Text("ABILITY BOOK", kit.InkHeading)
	if top+rows < len(abilities) {
		p.Right(screen.Width(kit.MoreBelow))
		kit.DrawMore(c, &p, kit.MoreBelow, func() { *cursor = bookmark{chosen: min(top+rows+rows/2, len(abilities)-1)} })
	} else if top > 0 {
		p.Right(screen.Width(kit.MoreAbove))
		kit.DrawMore(c, &p, kit.MoreAbove, func() { *cursor = bookmark{} })
	}
	for i := top; i < min(top+rows, len(abilities)); i++ {
		a, p := &abilities[i], c.Row(1+i-top)
		c.Button(0, p.Y, width, kit.ActionFunc(func() tea.Cmd {
			*cursor = bookmark{chosen: i}
			return nil
		}))
		in, keyInk := kit.InkPlain, kit.InkKey
		if a.Locked {
			in = kit.InkQuiet
		}
		if i == b.chosen {
			in, keyInk = kit.InkChosen, kit.InkChosen
			p.Text(">", in)
			p.Repeat(' ', width-1, in)
		}
		p.X = 2
		if slot := slices.IndexFunc(b.sheet.Slots[:], func(s wire.Ability) bool { return s.ID == a.ID }); slot >= 0 {
			p.Text(hud.SlotKeys[slot:slot+1], keyInk)
		}
		p.X = 4
		p.Clipped(a.Name, p.Room()-len(" level 99"), in)
		if a.Locked {
			p.Right(len("level ") + kit.Digits(a.Level))
			p.Text("level ", in)
			p.Number(a.Level, in)
		}
	}
}

// drawDetail describes the chosen ability, over the slots that it can go in.
func (b *book) drawDetail(env *Env, c *kit.Canvas, cursor *bookmark) {
	width, height := c.Size()
	a, slotsAt := &b.sheet.Book[b.chosen], height-3
	var about kit.Card
	about.Paragraph(a.About, width, kit.InkPlain)
	about.Paragraph(abilityDetails(a), width, kit.InkNews)
	if a.Note() != nil {
		describeSequences(&about, b.sheet.Sequences, width)
	}
	kit.DrawPaged(c, a.Name, about.Rows, slotsAt-1, b.turns, func() { cursor.turns++ })
	p := c.Row(slotsAt)
	if a.Locked {
		p.Text("You learn this at level ", kit.InkCaution)
		p.Number(a.Level, kit.InkCaution)
		p.Text(".", kit.InkCaution)
		return
	}
	p.Text("Put it in a slot, out of combat:", kit.InkQuiet)
	const across = wire.Slots / 2
	for slot := range b.sheet.Slots {
		p = c.Row(slotsAt + 1 + slot/across)
		p.X = slot % across * (width / across)
		c.Button(p.X, p.Y, width/across, setSlot(env, slot, a.ID))
		p.Text("[", kit.InkQuiet)
		p.Text(hud.SlotKeys[slot:slot+1], kit.InkKey)
		p.Text("] ", kit.InkQuiet)
		p.Text(b.sheet.Slots[slot].Short, kit.InkPlain)
	}
}

// setSlot is the action that asks for an ability to be put in a slot.
func setSlot(env *Env, slot int, ability string) kit.Action {
	return env.sending(wire.Intent{Kind: wire.SetSlot, Slot: slot, Name: ability})
}
