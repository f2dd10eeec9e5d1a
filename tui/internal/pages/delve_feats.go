package pages

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// composeFeats lists the feats, with what each opens.
func composeFeats(offer fetched[wire.Delves]) kit.ListContents {
	if offer.reply == nil {
		return kit.ListContents{Empty: offer.waiting}
	}
	list := kit.ListContents{Empty: "This game has no feats."}
	for _, group := range []struct {
		earned  bool
		heading string
	}{{true, "Earned"}, {false, "To earn"}} {
		var entries []kit.ListEntry
		for _, feat := range offer.reply.Feats {
			if feat.Earned == group.earned {
				entries = append(entries, featEntry(offer.reply, feat))
			}
		}
		if len(entries) > 0 {
			list.AddHeading(group.heading, fmt.Sprintf("%d of %d", len(entries), len(offer.reply.Feats)))
			list.Entries = append(list.Entries, entries...)
		}
	}
	return list
}

func featEntry(offer *wire.Delves, feat wire.Feat) kit.ListEntry {
	var (
		note  string
		opens []wire.Named
	)
	for _, kind := range []struct {
		word string
		all  []wire.Unlock
	}{{"title", offer.Titles}, {"kit", offer.Kits}} {
		for _, u := range kind.all {
			if u.Feat == feat.Name {
				note, opens = kind.word, append(opens, wire.Named{Name: fmt.Sprintf("It opens the %s %q", kind.word, u.Name), About: u.About})
			}
		}
	}
	e := textEntry(feat.ID, feat.Name, note, func(c *kit.Card, width int) {
		c.Paragraph(feat.About, width, kit.InkPlain)
		for _, unlock := range opens {
			addNamed(c, unlock, width, kit.InkNews)
		}
	})
	if feat.Earned {
		e.Mark.Glyph, e.Mark.Style, e.Ink = '*', kit.InkGood.Cell, kit.InkGood
	}
	return e
}
