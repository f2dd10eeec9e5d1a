package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// reviewTrade shows both offers whole, to be confirmed. It closes if either changes, so
// what is confirmed is what was read.
func reviewTrade(env *Env) tea.Cmd {
	b := readBargain(env)
	if b.Obstacle != "" {
		env.Refuse(b.Obstacle)
		return nil
	}
	page := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		card := kit.Card{Title: "Trade with " + kit.Sanitize(b.With)}
		width = min(width, 54)
		describeOffer(env.Words, &card, "You give", b.Mine, width)
		describeOffer(env.Words, &card, "You get", b.Theirs, width)
		card.Add("")
		card.AddEntry(" Confirm", env.closeAndSend(wire.Intent{Kind: wire.ConfirmTrade, Amount: b.Revision}))
		card.AddEntry(" Go back", kit.Back{})
		return card
	})
	page.Footer = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Back to the trade", Click: kit.Back{}})
	page.Lasts = func(view *wire.View) bool { return view.Trade != nil && view.Trade.Revision == b.Revision }
	env.Open(page)
	return nil
}

func describeOffer(words *wire.Vocabulary, c *kit.Card, heading string, offer wire.Offer, width int) {
	c.Add(kit.InkHeading.Render(heading))
	for i := range offer.Items {
		item := &offer.Items[i]
		addIndented(c, 1, countedName(item), width, hud.ItemInk(item.Rare))
		addIndented(c, 3, itemFacts(item), width, kit.InkNews)
		if item.Special {
			addIndented(c, 3, item.About, width, kit.InkPlain)
		}
		if item.Locked {
			addIndented(c, 3, fmt.Sprintf("It needs level %d.", item.Level), width, kit.InkBad)
		}
	}
	if offer.Gold > 0 {
		addIndented(c, 1, words.Textf("{%d gold}", offer.Gold), width, kit.InkCaution)
	} else if len(offer.Items) == 0 {
		addIndented(c, 1, "nothing", width, kit.InkBad)
	}
}

// addIndented appends text from elsewhere, wrapped to what an indent leaves of a width.
func addIndented(c *kit.Card, indent int, text string, width int, in *kit.Ink) {
	for rest := kit.Sanitize(text); rest != ""; {
		var line string
		line, rest = kit.Wrap(rest, width-indent)
		c.Add(strings.Repeat(" ", indent) + in.Render(line))
	}
}

// offerInWords is one side of a trade as a list, such as "short sword, 20 gold".
func offerInWords(words *wire.Vocabulary, offer wire.Offer) string {
	var parts []string
	for i := range offer.Items {
		parts = append(parts, countedName(&offer.Items[i]))
	}
	if offer.Gold > 0 {
		parts = append(parts, words.Textf("{%d gold}", offer.Gold))
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}
