package pages

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// gold spells an amount.

// inventory is what the pages about things are made from.
type inventory struct {
	sheet *wire.Sheet
}

func readInventory(s *client.State) inventory { return inventory{s.View.Self.Sheet} }

// wornIn is what is in a slot, or nil.
func (b inventory) wornIn(slot string) *wire.Item {
	for _, gear := range b.sheet.Gear {
		if gear.Slot == slot {
			return gear.Item
		}
	}
	return nil
}

func (b inventory) wears(item *wire.Item) bool { return b.wornIn(item.Slot) == item }

// all yields what is worn, and then what is in the bag.
func (b inventory) all(yield func(*wire.Item) bool) {
	for _, gear := range b.sheet.Gear {
		if gear.Item != nil && !yield(gear.Item) {
			return
		}
	}
	for i := range b.sheet.Bag {
		if !yield(&b.sheet.Bag[i]) {
			return
		}
	}
}

// needless counts what SellWorse would sell, and what that would pay.
func (b inventory) needless() (count, worth int) {
	for item := range b.all {
		if item.Needless {
			count, worth = count+1, worth+item.Worth
		}
	}
	return count, worth
}

// entry lists an item with its verdict, and with no options yet.
func (b inventory) entry(item *wire.Item) kit.ListEntry {
	e := kit.ListEntry{
		ID: item.Kind, Mark: hud.ItemFigure(item.Glyph, item.Rare), Text: countedName(item), Ink: hud.ItemInk(item.Rare),
		Note: string(item.Verdict), NoteInk: hud.VerdictInk(item.Verdict),
		Describe: func(c *kit.Card, width int) { b.describe(c, item, width) },
	}
	if item.Slot != "" { // a stack's id changes as it is used
		e.ID = fmt.Sprint(item.Kind, item.ID)
	}
	if item.Locked {
		e.Note, e.NoteInk = fmt.Sprint("level ", item.Level), kit.InkBad
	}
	return e
}

// describe puts the comparison first, since a small window cuts the rest.
func (b inventory) describe(c *kit.Card, item *wire.Item, width int) {
	if item.Locked {
		c.Add(kit.InkBad.Render(fmt.Sprintf("You need level %d.", item.Level)))
	}
	if item.Slot != "" && !b.wears(item) {
		b.compare(c, item, width)
	}
	c.Paragraph(itemFacts(item), width, kit.InkNews)
	if item.Special {
		c.Paragraph(item.About, width, kit.InkPlain)
	} else {
		c.Paragraph(item.About, width, kit.InkQuiet)
	}
}

// itemFacts is what an item is and gives, such as "fine, weapon, +2 Power".
func itemFacts(item *wire.Item) string {
	var facts []string
	if item.Rarity != "" {
		facts = append(facts, string(item.Rarity))
	} else if item.Rare {
		facts = append(facts, "rare")
	}
	if item.Slot != "" {
		facts = append(facts, item.Slot)
	}
	for _, bonus := range item.Bonuses {
		facts = append(facts, fmt.Sprintf("%+d %s", bonus.Amount, bonus.Stat))
	}
	if item.Casts != nil {
		facts = append(facts, abilityDetails(item.Casts))
	}
	return strings.Join(facts, ", ")
}

// countedName is an item's name, with the size of its stack.
func countedName(item *wire.Item) string {
	if item.Count > 1 {
		return fmt.Sprint(item.Name, " x", item.Count)
	}
	return item.Name
}

func (b inventory) compare(c *kit.Card, item *wire.Item, width int) {
	worn := b.wornIn(item.Slot)
	against := "nothing"
	if worn != nil {
		against = "your " + worn.Name
	}
	verdict := map[wire.Verdict]string{wire.Better: "Better than ", wire.Worse: "Worse than ", wire.Different: "Different from "}[item.Verdict]
	if verdict == "" {
		c.Paragraph("The same as "+against+".", width, kit.InkQuiet)
		return
	}
	c.Paragraph(verdict+against+":", width, hud.VerdictInk(item.Verdict))
	var changes []string
	for _, change := range item.Changes {
		changes = append(changes, bonusInk(change.Amount).Render(fmt.Sprintf("%+3d %s", change.Amount, kit.Sanitize(change.Stat))))
	}
	if len(changes) > 0 {
		c.Add(kit.Columns(changes, width))
	}
	if worn != nil && worn.Special {
		c.Paragraph("You would lose: "+worn.About, width, kit.InkCaution)
	}
}

// questionBefore is what to ask before the player sells or drops an item, or "".
func (b inventory) questionBefore(verb string, item *wire.Item) string {
	switch {
	case b.wears(item):
		return "You are wearing this. " + verb + " it?"
	case item.Rare:
		return "This is rare. " + verb + " it?"
	}
	return ""
}
