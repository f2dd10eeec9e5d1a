package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// slotKeys has the key of each ability slot.
const slotKeys = "123456"

// abilities is the slots, and what keeps each from being used.
type abilities struct {
	sheet   *wire.Sheet
	seconds [wire.Slots]int
	tooDear [wire.Slots]bool
}

func readAbilities(s *state) abilities {
	a := abilities{sheet: s.view.Self.Sheet}
	for slot, readyAt := range s.view.Self.ReadyAt {
		a.seconds[slot] = s.clock.secondsUntil(readyAt)
		a.tooDear[slot] = !affords(s.view.Self.Vitals, a.sheet.Slots[slot].Cost)
	}
	return a
}

func affords(vitals []wire.Vital, costs []wire.Cost) bool {
	for _, cost := range costs {
		for _, vital := range vitals {
			if vital.Name == cost.Vital && vital.Value < cost.Amount {
				return false
			}
		}
	}
	return true
}

// drawWait writes, after a space, why a slot cannot be used yet.
func (a *abilities) drawWait(p *pen, slot int) {
	p.x++
	if left := a.seconds[slot]; left > 0 {
		p.seconds(left, inkCaution)
	} else if a.tooDear[slot] {
		p.text("--", inkVital)
	}
}

// waitWidth is the number of columns that drawWait fills.
func (a *abilities) waitWidth(slot int) int {
	if a.seconds[slot] == 0 && !a.tooDear[slot] {
		return 0
	}
	return digits(a.seconds[slot]) + 2
}

// start writes a slot's key and makes the next width columns its button. It
// returns the ink for the ability's name.
func (a *abilities) start(c *canvas, p *pen, slot, width int) *ink {
	key := slotKeys[slot : slot+1]
	c.button(p.x, p.y, width, commandFor(key))
	if a.waitWidth(slot) > 0 {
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
			p.clipped(ability.Name, p.room()-len(" needs 99"), in)
			if left := a.seconds[slot]; left > 0 {
				p.right(digits(left) + 1)
				p.seconds(left, inkCaution)
			} else if a.tooDear[slot] {
				cost := ability.Cost[0].Amount
				p.right(len("needs ") + digits(cost))
				p.text("needs ", inkVital)
				p.number(cost, inkVital)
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
			a.drawWait(&p, slot)
			p.x = next
		}
		if p.room() >= len("? Help") {
			p.right(len("? Help"))
			drawKey(c, &p, keyLabel{"?", "Help", "help"})
		}
	})
}

// drawCramped gives the slots equal room, and cuts a name to fit its countdown.
func (a *abilities) drawCramped(c *canvas) {
	p := c.row(0)
	width := p.room() / wire.Slots
	for slot, ability := range &a.sheet.Slots {
		if ability.ID == "" {
			continue
		}
		p.x = slot * width
		in := a.start(c, &p, slot, width)
		if width > len("1 Strike") {
			p.x++
		}
		if room := (slot+1)*width - p.x - 1 - a.waitWidth(slot); room > 2 {
			short, _ := screen.Cut(ability.Short, room)
			p.text(short, in)
		}
		a.drawWait(&p, slot)
	}
}
