package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

var playKeys = []kit.KeyLabel{
	{Key: "wasd", Label: "Move", Click: nil},
	{Key: "r", Label: " {Potion} x", Click: kit.Command("potion")},
	{Key: "Tab", Label: "Target", Click: kit.Command("target")},
	{Key: "e", Label: "Use", Click: kit.Command("use")},
	{Key: "x", Label: "Look", Click: kit.Command("look")},
	{Key: "o", Label: "Explore", Click: kit.Command("explore")},
	{Key: ">", Label: "Down", Click: kit.Command("down")},
	{Key: "i", Label: "{Bag}", Click: kit.Command("bag")},
	{Key: "t", Label: "{Quests}", Click: kit.Command("quests")},
	{Key: "p", Label: "Party", Click: kit.Command("party")},
	{Key: "?", Label: "Help", Click: kit.Command("help")},
	{Key: "Esc", Label: "Menu", Click: kit.Command("menu")},
}

// playBar is the bottom line of play where the abilities have a panel of their own.
func playBar(s *client.State) kit.Panel {
	return memoOf(client.PartSheet, s, readSheet, func(c *kit.Canvas, read **wire.Sheet) {
		sheet := *read
		p := c.Row(0)
		for _, l := range playKeys {
			if l.Click == kit.Command("quests") && s.View.Run != nil { // which a run has none of
				l.Label = "{Delve}"
			}
			l.Label = s.Text(l.Label)
			if l.Click == kit.Command("potion") {
				drawPotions(c, &p, l.Label, client.Potions(sheet))
			} else if c.Touch && l.Action() == nil {
				continue
			} else if l.Width() <= p.Room() {
				kit.DrawKey(c, &p, l)
			}
			p.X += 2
		}
	})
}

func drawPotions(c *kit.Canvas, p *kit.Pen, label string, count int) {
	key, in := kit.InkKey, kit.InkPlain
	if count == 0 {
		key, in = kit.InkQuiet, kit.InkQuiet
	}
	c.Button(p.X, p.Y, 1+screen.Width(label)+kit.Digits(count), kit.Command("potion"))
	p.Text("r", key)
	p.Text(label, in)
	p.Number(count, in)
}

// barStyle is one way to fit the abilities, the potions and help on a row.
type barStyle struct {
	beside  int  // columns that a slot takes beside its name and its countdown's digits
	counted bool // whether it has room for those digits
	potion  string
	help    kit.KeyLabel
}

// sequenceName is how much of the name of a sequence the slot of a note has room for.
const sequenceName = 6

// barStyles are tried in order. In the second and third a countdown takes the
// key's room, and after that some of the name's.
var barStyles = [...]barStyle{
	{len("1  s "), true, " {Potion} x", kit.KeyLabel{Key: "?", Label: "Help", Click: kit.Command("help")}},
	{len(" s "), true, " {Potion} x", kit.KeyLabel{Key: "?", Label: "Help", Click: kit.Command("help")}},
	{len(" s "), true, " !x", kit.KeyLabel{Key: "?", Label: "Help", Click: kit.Command("help")}},
	{len("1 "), false, " !x", kit.KeyLabel{Key: "?", Label: "Help", Click: kit.Command("help")}},
	{len("1 "), false, "!", kit.KeyLabel{Key: "?", Label: "", Click: kit.Command("help")}},
}

// abilityBar puts the abilities on one row. Each has a fixed place, so that
// none moves when another is used.
func abilityBar(s *client.State) kit.Panel {
	return memoOf(client.PartSheet|client.PartAbilities, s, readAbilities, func(c *kit.Canvas, a *abilities) {
		p, count := c.Row(0), client.Potions(a.sheet)
		var (
			style  barStyle
			widths [wire.Slots]int
			tail   int
			fits   bool
		)
		for _, style = range &barStyles {
			style.potion = s.Text(style.potion)
			tail = len("r ") + screen.Width(style.potion) + kit.Digits(count) + style.help.Width()
			total := tail
			for slot := range widths {
				widths[slot] = style.slotWidth(&a.sheet.Slots[slot])
				total += widths[slot]
			}
			fits = total <= p.Room()
			if fits {
				break
			}
		}
		share := (p.Room() - tail) / wire.Slots
		for slot, width := range widths {
			if width > 0 && !fits {
				width = share
			}
			if width > 0 {
				a.drawSlot(c, p, slot, width-1, style.counted)
				p.X += width
			}
		}
		p.Right(tail)
		drawPotions(c, &p, style.potion, count)
		p.X++
		if !s.Watched {
			kit.DrawKey(c, &p, style.help)
		}
	})
}

func (style barStyle) slotWidth(a *wire.Ability) int {
	if a.ID == "" {
		return 0
	}
	width := style.beside + screen.Width(a.Short)
	if a.Note() != nil {
		width = max(width, style.beside+sequenceName)
	}
	if style.counted {
		width += kit.Digits(int(a.Cooldown / wire.Second))
	}
	return width
}

func (a *abilities) drawSlot(c *kit.Canvas, p kit.Pen, slot, width int, spaced bool) {
	name, wait, end := a.named(slot).Short, a.waitWidth(slot), p.X+width
	in := a.waitingInk(slot)
	// An auto-attack's countdown would only flicker, and dimming says enough.
	if a.sheet.Slots[slot].Cooldown <= wire.Second && !a.tooDear[slot] {
		wait = 0
	}
	// A countdown takes the key's room if that saves the name, or if it must.
	if wait > 0 && width < len("1 ")+screen.Width(name)+wait && (width-wait > 2 || width <= wait) {
		c.Button(p.X, p.Y, width, slotButtons[slot])
	} else {
		in = a.start(c, &p, slot, width)
		if spaced {
			p.X++
		}
	}
	if room := end - p.X - wait; room > 2 {
		name, _ = screen.Cut(name, room)
		p.Text(name, in)
	}
	if wait > 0 {
		a.drawWait(&p, slot)
	}
}
