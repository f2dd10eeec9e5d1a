package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// openBag lists what is carried and what is worn. It opens on an upgrade if
// there is one, so that Enter wears it.
func openBag(m *model, _ string) tea.Cmd {
	m.skills |= skillBag
	l := &ledger[belongings]{compose: composeBag, read: func(s *state) belongings {
		s.weighed = readBelongings(s)
		return s.weighed
	}}
	better := func(item wire.Item) bool { return item.Verdict == wire.Better && item.Level <= m.view.Self.Level }
	l.chosen = 1 + slices.IndexFunc(m.view.Self.Sheet.Bag, better) // under the heading
	m.open(l.page())
	return nil
}

func composeBag(b belongings) contents {
	bag := contents{tabs: []tab{{name: "BAG"}}, corner: gold(b.sheet.Gold), empty: "You have nothing yet. Walk over loot to pick it up."}
	add := func(e entry, item *wire.Item, use string) {
		if use != "" {
			e.options = []option{{key: "Enter", label: use, do: order{Kind: wire.UseItem, Item: item.ID}}}
		}
		e.options = append(e.options, option{"x", "Drop", b.parting("Drop", item), order{Kind: wire.DropItem, Item: item.ID}})
		bag.entries = append(bag.entries, e)
	}
	bag.heading("Carried", fmt.Sprintf("%d/%d", len(b.sheet.Bag), b.sheet.BagSize))
	for i := range b.sheet.Bag {
		item, use := &b.sheet.Bag[i], ""
		if item.Slot != "" {
			use = "Wear"
		} else if item.Casts != nil {
			use = "Use"
		}
		add(b.entry(item), item, use)
	}
	bag.heading("Worn", "")
	for _, gear := range b.sheet.Gear {
		if gear.Item == nil {
			bag.entries = append(bag.entries, entry{text: "    nothing", ink: inkQuiet, note: gear.Slot, noteInk: inkQuiet})
			continue
		}
		e := b.entry(gear.Item)
		e.note, e.noteInk = gear.Slot, inkQuiet
		add(e, gear.Item, "Take off")
	}
	return bag
}

// order is the action that sends an intent.
type order wire.Intent

func (o order) perform(m *model) tea.Cmd {
	m.send(wire.Intent(o))
	return nil
}

// upgrade is something in the bag that is better than what is worn, or nil. What
// the player has seen in the open bag and left there is not offered again.
func (s *state) upgrade() *wire.Item {
	bag := s.view.Self.Sheet.Bag
	for i := range bag {
		if item := &bag[i]; item.Verdict == wire.Better && item.Level <= s.view.Self.Level && !s.weighed.couldWear(item.ID) {
			return item
		}
	}
	return nil
}

func (b belongings) couldWear(id wire.ItemID) bool {
	if b.sheet == nil {
		return false
	}
	for i := range b.sheet.Bag {
		if item := &b.sheet.Bag[i]; item.ID == id {
			return item.Level <= b.level
		}
	}
	return false
}

// wearUpgrade puts on what the notice offers. UseItem would take it off again,
// so a second press waits for the zone's answer to the first.
func wearUpgrade(m *model, _ string) tea.Cmd {
	switch item := m.upgrade(); {
	case item == nil:
		m.log.add(wire.Line{Tone: wire.Refused, Text: "You have found nothing better to wear. Look in your bag (i)."})
	case m.view.Answered >= m.wearing:
		m.send(wire.Intent{Kind: wire.UseItem, Item: item.ID})
		m.wearing = m.server.sent
	}
	return nil
}

// wornPanel keeps the equipment in view, where there is room.
func wornPanel() panel {
	return shows(readBelongings, func(c *canvas, b *belongings) {
		for y, gear := range b.sheet.Gear {
			p := c.row(y)
			c.button(0, y, p.room(), commandNamed("bag"))
			if gear.Item == nil {
				p.text("- no ", inkQuiet)
				p.text(gear.Slot, inkQuiet)
				continue
			}
			p.figure(itemFigure(gear.Item.Glyph, gear.Item.Rare))
			p.clipped(gear.Item.Name, p.room(), itemInk(gear.Item.Rare))
		}
	})
}

// bagPanel lists as much of the bag as fits, over how full it is.
func bagPanel() panel {
	return shows(readBelongings, func(c *canvas, b *belongings) {
		width, height := c.Size()
		shown := max(0, min(len(b.sheet.Bag), height-1))
		for y := range shown {
			item, p := &b.sheet.Bag[y], c.row(y)
			c.button(0, y, width, commandNamed("bag"))
			p.figure(itemFigure(item.Glyph, item.Rare))
			p.clipped(item.Name, p.room()-len(" better"), itemInk(item.Rare))
			if item.Count > 1 {
				p.text(" x", inkPlain)
				p.number(item.Count, inkPlain)
			} else if item.Verdict == wire.Better && item.Level <= b.level {
				p.right(len(item.Verdict))
				p.text(string(item.Verdict), inkGood)
			}
		}
		p, open := c.row(shown), keyLabel{"i", "Open", "bag"}
		if shown < len(b.sheet.Bag) {
			open.label = "See the rest"
		}
		drawKey(c, &p, open)
		p.right(digits(len(b.sheet.Bag)) + 1 + digits(b.sheet.BagSize))
		p.fraction(len(b.sheet.Bag), b.sheet.BagSize, inkQuiet)
	})
}
