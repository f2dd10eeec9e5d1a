package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// keyLabel is a reminder of a key, which can be clicked if it names a command or
// is one of pageKeys.
type keyLabel struct{ key, label, command string }

// backCommand, as the command of a keyLabel, closes the open page.
const backCommand = "back"

var playKeys = []keyLabel{
	{"wasd", "Move", ""},
	{"r", " Potion x", "potion"},
	{"Tab", "Target", "target"},
	{"e", "Use", "use"},
	{"x", "Look", "look"},
	{"o", "Explore", "explore"},
	{">", "Down", "down"},
	{"i", "Bag", "bag"},
	{"t", "Quests", "quests"},
	{"p", "Party", "party"},
	{"?", "Help", "help"},
	{"Esc", "Menu", "menu"},
}

// keyBar shows as many reminders as fit on a row. A touch screen gets only those
// that can be tapped.
func keyBar(labels ...keyLabel) panel {
	return fixed(func(c *canvas) {
		p, gap := c.row(0), 3
		if c.touch {
			gap = 1
		}
		for _, l := range labels {
			if c.touch && l.action() == nil {
				continue
			}
			if l.widthOn(c.device) > p.room() {
				return
			}
			drawKey(c, &p, l)
			p.x += gap
		}
	})
}

// backBar is the bottom line of a page that Esc closes.
var backBar = keyBar(keyLabel{"Esc", "Back to the game", backCommand})

// width is the most that a reminder takes, on any device.
func (l keyLabel) width() int { return screen.Width(l.key) + 1 + screen.Width(l.label) }

func (l keyLabel) widthOn(d device) int {
	if d.touch && l.label != "" {
		return len("[]") + screen.Width(l.label)
	}
	return l.width()
}

// action is what a click on the reminder does, or nil.
func (l keyLabel) action() action {
	switch command := commandNamed(l.command); {
	case l.command == backCommand:
		return goBack{}
	case command != nil:
		return command
	}
	return pageKeys[l.key]
}

// pageKeys are the keys whose meaning is the open page's to say.
var pageKeys = map[string]action{"Tab": keyPress(tea.KeyTab), "Enter": keyPress(tea.KeyEnter)}

func drawKey(c *canvas, p *pen, l keyLabel) { drawButton(c, p, l, l.action()) }

// drawButton draws a reminder on which a click does a, unless that is nil.
func drawButton(c *canvas, p *pen, l keyLabel, a action) {
	if a != nil {
		c.button(p.x, p.y, l.widthOn(c.device), a)
	}
	if c.touch && l.label != "" {
		p.text("[", inkKey)
		p.text(l.label, inkPlain)
		p.text("]", inkKey)
		return
	}
	p.text(l.key, inkKey)
	p.text(" ", inkPlain)
	p.text(l.label, inkPlain)
}

// drawPromptKeys says what can be done with an empty line of chat.
func drawPromptKeys(c *canvas, p *pen) {
	if !c.touch {
		p.clipped("Tab: channel   Esc: back   PgUp: earlier lines", p.room(), inkQuiet)
		return
	}
	drawKey(c, p, keyLabel{"Tab", "Channel", ""})
	p.x++
	drawKey(c, p, keyLabel{"Esc", "Back", backCommand})
}

// goBack is the action that closes the open page.
type goBack struct{}

func (goBack) perform(m *model) tea.Cmd {
	m.resume()
	return nil
}

// playBar is the bottom line of play where the abilities have a panel of their own.
func playBar() panel {
	return shows(readBelongings, func(c *canvas, b *belongings) {
		p := c.row(0)
		for _, l := range playKeys {
			if l.command == "potion" {
				drawPotions(c, &p, l.label, potions(b.sheet))
			} else if c.touch && l.action() == nil {
				continue
			} else if l.width() <= p.room() {
				drawKey(c, &p, l)
			}
			p.x += 2
		}
	})
}

func drawPotions(c *canvas, p *pen, label string, count int) {
	key, in := inkKey, inkPlain
	if count == 0 {
		key, in = inkQuiet, inkQuiet
	}
	c.button(p.x, p.y, 1+len(label)+digits(count), commandNamed("potion"))
	p.text("r", key)
	p.text(label, in)
	p.number(count, in)
}

// barStyle is one way to fit the abilities, the potions and help on a row.
type barStyle struct {
	beside  int  // columns that a slot takes beside its name and its countdown's digits
	counted bool // whether it has room for those digits
	potion  string
	help    keyLabel
}

// barStyles are tried in order. In the second and third a countdown takes the
// key's room, and after that some of the name's.
var barStyles = [...]barStyle{
	{len("1  s "), true, " Potion x", keyLabel{"?", "Help", "help"}},
	{len(" s "), true, " Potion x", keyLabel{"?", "Help", "help"}},
	{len(" s "), true, " !x", keyLabel{"?", "Help", "help"}},
	{len("1 "), false, " !x", keyLabel{"?", "Help", "help"}},
	{len("1 "), false, "!", keyLabel{"?", "", "help"}},
}

// abilityBar puts the abilities on one row. Each has a fixed place, so that
// none moves when another is used.
func abilityBar() panel {
	return shows(readAbilities, func(c *canvas, a *abilities) {
		p, count := c.row(0), potions(a.sheet)
		var (
			style  barStyle
			widths [wire.Slots]int
			tail   int
			fits   bool
		)
		for _, style = range &barStyles {
			tail = len("r ") + len(style.potion) + digits(count) + style.help.width()
			total := tail
			for slot := range widths {
				widths[slot] = style.slotWidth(&a.sheet.Slots[slot])
				total += widths[slot]
			}
			if fits = total <= p.room(); fits {
				break
			}
		}
		share := (p.room() - tail) / wire.Slots
		for slot, width := range widths {
			if width > 0 && !fits {
				width = share
			}
			if width > 0 {
				a.drawSlot(c, p, slot, width-1, style.counted)
				p.x += width
			}
		}
		p.right(tail)
		drawPotions(c, &p, style.potion, count)
		p.x++
		drawKey(c, &p, style.help)
	})
}

func (style barStyle) slotWidth(a *wire.Ability) int {
	if a.ID == "" {
		return 0
	}
	width := style.beside + screen.Width(a.Short)
	if style.counted {
		width += digits(int(a.Cooldown / wire.Second))
	}
	return width
}

func (a *abilities) drawSlot(c *canvas, p pen, slot, width int, spaced bool) {
	name, wait, end := a.sheet.Slots[slot].Short, a.waitWidth(slot), p.x+width
	in := inkQuiet
	// An auto-attack's countdown would only flicker, and dimming says enough.
	if a.sheet.Slots[slot].Cooldown <= wire.Second && !a.tooDear[slot] {
		wait = 0
	}
	// A countdown takes the key's room if that saves the name, or if it must.
	if wait > 0 && width < len("1 ")+screen.Width(name)+wait && (width-wait > 2 || width <= wait) {
		c.button(p.x, p.y, width, commandFor(slotKeys[slot:slot+1]))
	} else if in = a.start(c, &p, slot, width); spaced {
		p.x++
	}
	if room := end - p.x - wait; room > 2 {
		name, _ = screen.Cut(name, room)
		p.text(name, in)
	}
	if wait > 0 {
		a.drawWait(&p, slot)
	}
}
