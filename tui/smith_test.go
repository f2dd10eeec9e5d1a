package tui

import (
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestASmithAsksBeforeRerollingAndAMerchantTakesAllThatIsWorse(t *testing.T) {
	view, visit := sample.Laden(), sample.MerchantVisit
	sword := &view.Self.Sheet.Bag[0]
	sword.Affixes, sword.AffixNames, sword.RerollPrice, sword.Needless = []string{"keen", "sparks"}, []string{"keen", "of sparks"}, 30, true
	visit.Smith = true
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(view, visit)
		c.click("Sell what is worse: 1")
		c.pass(time.Second)
		c.click("Reroll an affix")
		c.pass(time.Second)
		c.press("x")
		c.sees("Pay $30")
		c.press("y")
		c.sent(wire.Intent{Kind: wire.SellWorse}, wire.Intent{Kind: wire.Reroll, Item: sword.ID, Name: "sparks"})
	})
}

func TestThePlainModeRerollsAnAffix(t *testing.T) {
	view, visit := sample.Laden(), wire.Visit{Fixture: sample.MerchantVisit.Fixture, Name: "smith", Smith: true}
	sword := &view.Self.Sheet.Bag[0]
	sword.Affixes, sword.AffixNames, sword.RerollPrice = []string{"keen", "sparks"}, []string{"keen", "of sparks"}, 30
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(view, visit)
		c.pass(time.Second)
		c.each("1", "\r")
		c.pass(time.Second)
		c.wrote("x: of sparks")
		c.each("x", "y")
		c.sent(wire.Intent{Kind: wire.Reroll, Item: sword.ID, Name: "sparks"})
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}
