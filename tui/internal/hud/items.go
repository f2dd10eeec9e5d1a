package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// SignGold is the glyph of gold.
const SignGold = '$'

// ItemInk is the colour of an item's name.
func ItemInk(rare bool) *kit.Ink {
	if rare {
		return kit.InkRare
	}
	return kit.InkPlain
}

// ItemFigure is how a thing looks, on the ground or in a list.
func ItemFigure(glyph byte, rare bool) kit.Figure {
	switch {
	case rare:
		return kit.Figure{Glyph: glyph, Sign: ' ', Style: kit.InkRare.Cell}
	case glyph == SignGold:
		return kit.Figure{Glyph: glyph, Sign: ' ', Style: kit.InkCaution.Cell}
	}
	return kit.Figure{Glyph: glyph, Sign: ' ', Style: kit.InkItem.Cell}
}

// VerdictInk is the colour of a verdict on equipment.
func VerdictInk(verdict wire.Verdict) *kit.Ink {
	switch verdict {
	case wire.Better:
		return kit.InkGood
	case wire.Different:
		return kit.InkCaution
	default:
		return kit.InkQuiet
	}
}

func readSheet(s *client.State) *wire.Sheet { return s.View.Self.Sheet }

// wornPanel keeps the equipment in view, where there is room.
func wornPanel(s *client.State) kit.Panel {
	return memoOf(client.PartSheet, s, readSheet, func(c *kit.Canvas, read **wire.Sheet) {
		sheet := *read
		for y, gear := range sheet.Gear {
			p := c.Row(y)
			c.Button(0, y, p.Room(), kit.Command("bag"))
			if gear.Item == nil {
				p.Text("- no ", kit.InkQuiet)
				p.Text(gear.Slot, kit.InkQuiet)
				continue
			}
			p.Figure(ItemFigure(gear.Item.Glyph, gear.Item.Rare))
			p.Clipped(gear.Item.Name, p.Room(), ItemInk(gear.Item.Rare))
		}
	})
}

// bagPanel lists as much of the bag as fits, over how full it is.
func bagPanel(s *client.State) kit.Panel {
	return memoOf(client.PartSheet, s, readSheet, func(c *kit.Canvas, read **wire.Sheet) {
		sheet := *read
		width, height := c.Size()
		shown := max(0, min(len(sheet.Bag), height-1))
		for y := range shown {
			item, p := &sheet.Bag[y], c.Row(y)
			c.Button(0, y, width, kit.Command("bag"))
			p.Figure(ItemFigure(item.Glyph, item.Rare))
			p.Clipped(item.Name, p.Room()-len(" better"), ItemInk(item.Rare))
			if item.Count > 1 {
				p.Text(" x", kit.InkPlain)
				p.Number(item.Count, kit.InkPlain)
			} else if client.IsUpgrade(item) {
				p.Right(len(item.Verdict))
				p.Text(string(item.Verdict), kit.InkGood)
			}
		}
		p, open := c.Row(shown), kit.KeyLabel{Key: "i", Label: "Open", Click: kit.Command("bag")}
		if shown < len(sheet.Bag) {
			open.Label = "See the rest"
		}
		kit.DrawKey(c, &p, open)
		p.Right(kit.Digits(len(sheet.Bag)) + 1 + kit.Digits(sheet.BagSize))
		p.Fraction(len(sheet.Bag), sheet.BagSize, kit.InkQuiet)
	})
}
