package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// SlotKeys has the key of each ability slot.
const SlotKeys = "123456"

// slotButtons has what a click on each slot does.
var slotButtons = [wire.Slots]kit.Action{kit.Shortcut("1"), kit.Shortcut("2"), kit.Shortcut("3"), kit.Shortcut("4"), kit.Shortcut("5"), kit.Shortcut("6")}

// abilities is the slots, and what keeps each from being used.
type abilities struct {
	sheet     *wire.Sheet
	seconds   [wire.Slots]int
	tooDear   [wire.Slots]bool
	flashing  [wire.Slots]bool // for having been pressed too soon
	completes [wire.Slots]*wire.Sequence
}

func readAbilities(s *client.State) abilities {
	a := abilities{sheet: s.View.Self.Sheet, tooDear: s.View.Self.Unaffordable}
	for slot, readyAt := range s.View.Self.ReadyAt {
		a.seconds[slot] = s.Clock.SecondsUntil(readyAt)
		a.flashing[slot] = s.Clock.Before(s.NotReadyUntil[slot])
		a.completes[slot] = s.View.Self.Completes(slot)
	}
	return a
}

// named is the ability by which a slot goes: for a note that would end a sequence, what that casts.
func (a *abilities) named(slot int) *wire.Ability {
	if sequence := a.completes[slot]; sequence != nil {
		return &sequence.Ability
	}
	return &a.sheet.Slots[slot]
}

// drawWait writes, after a space, why a slot cannot be used yet.
func (a *abilities) drawWait(p *kit.Pen, slot int) {
	p.X++
	if left := a.seconds[slot]; left > 0 {
		p.Seconds(left, kit.InkCaution)
	} else if a.tooDear[slot] {
		p.Text("--", kit.InkVital)
	}
}

// waitWidth is the number of columns that drawWait fills.
func (a *abilities) waitWidth(slot int) int {
	if a.seconds[slot] == 0 && !a.tooDear[slot] {
		return 0
	}
	return kit.Digits(a.seconds[slot]) + 2
}

// waitingInk is the ink of a slot that cannot be used yet.
func (a *abilities) waitingInk(slot int) *kit.Ink {
	if a.flashing[slot] {
		return kit.InkChosen
	}
	return kit.InkQuiet
}

// start writes a slot's key and makes the next width columns its button. It
// returns the ink for the ability's name.
func (a *abilities) start(c *kit.Canvas, p *kit.Pen, slot, width int) *kit.Ink {
	key := SlotKeys[slot : slot+1]
	c.Button(p.X, p.Y, width, slotButtons[slot])
	if a.waitWidth(slot) > 0 || a.flashing[slot] {
		p.Text(key, a.waitingInk(slot))
		return a.waitingInk(slot)
	}
	p.Text(key, kit.InkKey)
	if a.completes[slot] != nil {
		return kit.InkNews
	}
	return kit.InkPlain
}

// abilitiesPanel gives each ability a row.
func abilitiesPanel(s *client.State) kit.Panel {
	return memoOf(client.PartSheet|client.PartAbilities, s, readAbilities, func(c *kit.Canvas, a *abilities) {
		for slot, ability := range &a.sheet.Slots {
			if ability.ID == "" {
				continue
			}
			p := c.Row(slot)
			in := a.start(c, &p, slot, p.Room())
			p.X++
			p.Clipped(a.named(slot).Name, p.Room()-len(" needs 99"), in)
			if left := a.seconds[slot]; left > 0 {
				p.Right(kit.Digits(left) + 1)
				p.Seconds(left, kit.InkCaution)
			} else if a.tooDear[slot] {
				cost := ability.Cost[0].Amount
				p.Right(len("needs ") + kit.Digits(cost))
				p.Text("needs ", kit.InkVital)
				p.Number(cost, kit.InkVital)
			} else {
				p.Right(len("ready"))
				p.Text("ready", kit.InkGood)
			}
		}
	})
}
