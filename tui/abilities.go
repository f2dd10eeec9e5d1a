package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// slotKeys has the key of each ability slot.
const slotKeys = "123456"

// abilities is the slots, and the seconds until each is ready.
type abilities struct {
	sheet   *wire.Sheet
	seconds [wire.Slots]int
}

func readAbilities(s *state) abilities {
	a := abilities{sheet: s.view.Self.Sheet}
	for slot, readyAt := range s.view.Self.ReadyAt {
		a.seconds[slot] = s.clock.secondsUntil(readyAt)
	}
	return a
}

// start writes a slot's key and makes the next width columns its button. It
// returns the ink for the ability's name.
func (a *abilities) start(c *canvas, p *pen, slot, width int) *ink {
	key := slotKeys[slot : slot+1]
	c.button(p.x, p.y, width, commandFor(key))
	if a.seconds[slot] > 0 {
		p.text(key, inkQuiet)
		return inkQuiet
	}
	p.text(key, inkKey)
	return inkPlain
}

// abilitiesPanel gives each ability a row.
func abilitiesPanel() panel {
	return shows(readAbilities, func(c *canvas, a *abilities) {
		for slot, ability := range &a.sheet.Slots {
			if ability.ID == "" {
				continue
			}
			p := c.row(slot)
			in := a.start(c, &p, slot, p.room())
			p.x++
			p.clipped(ability.Name, p.room()-len(" ready"), in)
			if left := a.seconds[slot]; left > 0 {
				p.right(digits(left) + 1)
				p.seconds(left, inkCaution)
			} else {
				p.right(len("ready"))
				p.text("ready", inkGood)
			}
		}
	})
}

// abilityBar puts the abilities on one row. Each has room for its longest
// countdown, so that none moves when another is used.
func abilityBar() panel {
	return shows(readAbilities, func(c *canvas, a *abilities) {
		var widths [wire.Slots]int
		total := 0
		for slot, ability := range &a.sheet.Slots {
			if ability.ID != "" {
				widths[slot] = len("1  s ") + screen.Width(ability.Short) + digits(int(ability.Cooldown/wire.Second))
				total += widths[slot]
			}
		}
		p := c.row(0)
		if total > p.room() {
			a.drawCramped(c)
			return
		}
		for slot, width := range widths {
			if width == 0 {
				continue
			}
			next := p.x + width
			in := a.start(c, &p, slot, width)
			p.x++
			p.text(a.sheet.Slots[slot].Short, in)
			if left := a.seconds[slot]; left > 0 {
				p.x++
				p.seconds(left, inkCaution)
			}
			p.x = next
		}
		if p.room() >= len("? Help") {
			p.right(len("? Help"))
			drawKey(c, &p, keyLabel{"?", "Help", "help"})
		}
	})
}

// drawCramped shows a countdown in place of the name.
func (a *abilities) drawCramped(c *canvas) {
	p := c.row(0)
	width := p.room() / wire.Slots
	for slot, ability := range &a.sheet.Slots {
		if ability.ID == "" {
			continue
		}
		p.x = slot * width
		in := a.start(c, &p, slot, width)
		if left := a.seconds[slot]; left > 0 {
			p.x++
			p.seconds(left, inkCaution)
		} else {
			if width > len("1 Strike") {
				p.x++
			}
			short, _ := screen.Cut(ability.Short, (slot+1)*width-p.x-1)
			p.text(short, in)
		}
	}
}
