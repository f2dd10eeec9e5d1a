package tui

import "example.com/undercroft/game/wire"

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
