package tui

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
)

// signGold is the glyph of gold, and what an amount of it is written after.
const signGold = '$'

func itemInk(rare bool) *ink {
	if rare {
		return inkRare
	}
	return inkPlain
}

// itemFigure is how a thing looks, on the ground or in a list.
func itemFigure(glyph byte, rare bool) figure {
	switch {
	case rare:
		return figure{glyph, ' ', inkRare.cell}
	case glyph == signGold:
		return figure{glyph, ' ', inkCaution.cell}
	}
	return figure{glyph, ' ', inkItem.cell}
}

func verdictInk(verdict wire.Verdict) *ink {
	switch verdict {
	case wire.Better:
		return inkGood
	case wire.Different:
		return inkCaution
	default:
		return inkQuiet
	}
}

// gold spells an amount.
func gold(amount int) string { return fmt.Sprintf("%c%d", signGold, amount) }

// belongings is what the pages about things are made from.
type belongings struct {
	sheet *wire.Sheet
	level int
}

func readBelongings(s *state) belongings { return belongings{s.view.Self.Sheet, s.view.Self.Level} }

// wornIn is what is in a slot, or nil.
func (b belongings) wornIn(slot string) *wire.Item {
	for _, gear := range b.sheet.Gear {
		if gear.Slot == slot {
			return gear.Item
		}
	}
	return nil
}

func (b belongings) wears(item *wire.Item) bool { return b.wornIn(item.Slot) == item }

// entry lists an item with its verdict, and with no options yet.
func (b belongings) entry(item *wire.Item) entry {
	e := entry{
		id: item.Kind, mark: itemFigure(item.Glyph, item.Rare), text: item.Name, ink: itemInk(item.Rare),
		note: string(item.Verdict), noteInk: verdictInk(item.Verdict),
		describe: func(c *card, width int) { b.describe(c, item, width) },
	}
	if item.Slot != "" { // a stack's id changes as it is used
		e.id = fmt.Sprint(item.Kind, item.ID)
	}
	if item.Count > 1 {
		e.text += fmt.Sprint(" x", item.Count)
	}
	if item.Level > b.level {
		e.note, e.noteInk = fmt.Sprint("level ", item.Level), inkBad
	}
	return e
}

// describe puts the comparison first, since a small window cuts the rest.
func (b belongings) describe(c *card, item *wire.Item, width int) {
	if item.Level > b.level {
		c.add(inkBad.Render(fmt.Sprintf("You need level %d.", item.Level)))
	}
	if item.Slot != "" && !b.wears(item) {
		b.compare(c, item, width)
	}
	var facts []string
	if item.Rare {
		facts = append(facts, "rare")
	}
	if item.Slot != "" {
		facts = append(facts, item.Slot)
	}
	for _, bonus := range item.Bonuses {
		facts = append(facts, fmt.Sprintf("%+d %s", bonus.Amount, bonus.Stat))
	}
	if item.Casts != nil {
		facts = append(facts, particulars(item.Casts))
	}
	c.paragraph(strings.Join(facts, ", "), width, inkNews)
	if item.Special {
		c.paragraph(item.About, width, inkPlain)
	} else {
		c.paragraph(item.About, width, inkQuiet)
	}
}

func (b belongings) compare(c *card, item *wire.Item, width int) {
	worn := b.wornIn(item.Slot)
	against := "nothing"
	if worn != nil {
		against = "your " + worn.Name
	}
	verdict := map[wire.Verdict]string{wire.Better: "Better than ", wire.Worse: "Worse than ", wire.Different: "Different from "}[item.Verdict]
	if verdict == "" {
		c.paragraph("The same as "+against+".", width, inkQuiet)
		return
	}
	c.paragraph(verdict+against+":", width, verdictInk(item.Verdict))
	var changes []string
	for _, change := range item.Changes {
		changes = append(changes, bonusInk(change.Amount).Render(fmt.Sprintf("%+3d %s", change.Amount, inert(change.Stat))))
	}
	if len(changes) > 0 {
		c.add(columns(changes, width))
	}
	if worn != nil && worn.Special {
		c.paragraph("You would lose: "+worn.About, width, inkCaution)
	}
}

// parting is what to ask before the player sells or drops an item, or "".
func (b belongings) parting(verb string, item *wire.Item) string {
	switch {
	case b.wears(item):
		return "You are wearing this. " + verb + " it?"
	case item.Rare:
		return "This is rare. " + verb + " it?"
	}
	return ""
}

// potions counts what Quaff may choose from.
func potions(sheet *wire.Sheet) (count int) {
	for i := range sheet.Bag {
		if item := &sheet.Bag[i]; item.Potion {
			count += item.Count
		}
	}
	return count
}
