package game

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestALentAbilityNeitherAsksNorShowsACostThatItsWearerCouldNeverPay(t *testing.T) {
	const horn = `
[ability.bellow]
name = "Bellow"
aim = "self"
cooldown = "10s"
cost = { rage = 5000 }
effects = [{ kind = "bonus", stat = "might", amount = 3, duration = "5s" }]
[item.horn]
name = "horn"
slot = "neck"
swaps = [{ from = "roar", to = "bellow" }]
`
	s := newStageIn(t, buildPack(t, strings.Replace(callingsAndBoons, "max = 10\n", "max = 5000\n", 1)+horn), 2, "A")
	s.do(ada, wire.Intent{Kind: wire.UseItem, Item: s.give(ada, "horn")})
	s.do(ada, wire.Intent{Kind: wire.SetSlot, Slot: 5, Name: "roar"})
	lent := s.self(ada).Sheet.Slots[5]
	equal(t, "its costs", len(lent.Cost), 0)
	equal(t, "its effect", lent.Effects[0].Text, "+3 Might")
	s.press(ada, 6)
	equal(t, "might", s.stat(ada, "Might").Value, 13)
}

func TestABoonThatAChangedPackKeepsForOtherCallingsFreesItsPlace(t *testing.T) {
	s := atShrine(t, 2)
	s.ask(ada, wire.ChooseBoon, "heavy")

	changed := s.under(buildPack(t, strings.Replace(callingsAndBoons, `callings = ["walker"]`, `callings = ["brute"]`, 1)))
	equal(t, "the boons", boonIDs(changed.build().Boons), "")
	equal(t, "the offer", boonIDs(changed.build().Offer), "strong")
	equal(t, "the boons as before", boonIDs(changed.under(s.pack).build().Boons), "heavy")
}
