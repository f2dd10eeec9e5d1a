package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

func TestCatalogueOfThingsAndQuests(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("things-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, sample.Laden(), func(c *testClient) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				shoot("upgrade")
				c.press("i")
				shoot("bag")
				c.press("tt")
				c.receive(nil, sample.QuestVisit)
				shoot("offer")
				c.press("t")
				shoot("quests")
				c.press("t")
				c.receive(nil, sample.MerchantVisit)
				c.press("\r")
				shoot("buy")
				c.press("\tw\r")
				shoot("sell")
				c.receive(sample.Staked())
				shoot("roll")
			})
			matchGolden(t, name, got.String())
		})
	}
}

func TestOneKeyWearsAnUpgradeOnce(t *testing.T) {
	inWorld(t, small, sample.Laden(), func(c *testClient) {
		c.sees("u Wear your upgrade: short sword")
		c.press("uu")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: sample.SwordID})

		c.press("ii") // seen, and left in the bag
		c.lacks("upgrade")
		grown := sample.Laden()
		grown.Self.Level, grown.Self.Sheet.Bag[2].Locked = sample.Ring.Level, false
		c.receive(grown)
		c.sees("upgrade: ring of embers")
	})
}

func TestAnIgnoredUpgradeHidesNothingThatALevelBrings(t *testing.T) {
	grown := func(build wire.Build) *wire.View {
		view := built(sample.Laden(), build)
		view.Self.Level, view.Self.Use = view.Self.Level+1, wire.UseChoice{}
		view.Self.Sheet.Book = append(slices.Clone(view.Self.Sheet.Book), wire.Ability{ID: "vault", Name: "Vault"})
		return view
	}
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.sees("u Wear your upgrade")
		fighting := grown(wire.Build{})
		fighting.Self.Marks |= wire.InCombat
		c.receive(fighting)
		c.lacks("New in your book") // a fight forbids slotting it
		c.receive(grown(wire.Build{Offer: []wire.Boon{ember}, Waiting: 1}))
		c.sees("y Choose a boon")
		c.receive(grown(wire.Build{}))
		c.sees("b New in your book: Vault")
		c.press("b" + esc)
		c.pass(5 * time.Second)
		c.sees("u Wear your upgrade")
	})
}

func TestAnUpgradeIsNotOfferedWhileAFightForbidsIt(t *testing.T) {
	attacked := sample.Laden()
	attacked.Actors = sample.Fight().Actors
	inWorld(t, classic, attacked, func(c *testClient) {
		c.lacks("upgrade")
		c.receive(sample.Laden())
		c.sees("u Wear your upgrade: short sword")
	})
}

func TestTheBagWorksByKeysAndByMouse(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.press("i")
		c.sees("Better than your bread knife", "+2 Damage", "-1 DEX", "26/40", "D1 (13,13)")
		c.press("\rsx")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: sample.SwordID}, wire.Intent{Kind: wire.DropItem, Item: sample.PotionID})

		lighter := sample.Laden()
		lighter.Self.Sheet.Bag = lighter.Self.Sheet.Bag[1:]
		c.receive(lighter)
		c.press("\r") // the cursor has stayed with the potions
		c.sent(wire.Intent{Kind: wire.UseItem, Item: sample.PotionID})

		c.click("bread knife")
		c.click("Take off")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: sample.KnifeID})
	})
}

func TestSellingWhatIsWornOrRareAsksFirst(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.receive(nil, sample.MerchantVisit)
		c.deliberately("\r", "\r\t\r")
		c.sent(wire.Intent{Kind: wire.Buy, Name: "sword"}, wire.Intent{Kind: wire.Sell, Item: sample.SwordID})
		c.deliberately("w\r", "\r")
		c.sees("You are wearing this")
		c.press("nw\r")
		c.sees("This is rare")
		c.sent()
		c.press("y")
		c.sent(wire.Intent{Kind: wire.Sell, Item: sample.RingID})

		c.press("\r")
		gone := sample.Laden()
		gone.Self.Sheet.Bag = gone.Self.Sheet.Bag[:2]
		c.receive(gone)
		c.press("y") // the question went with the ring
		c.sent()

		c.receive(sample.Calm())
		c.lacks("SELL")
	})
}

func TestQuestsAreAcceptedTrackedAndAbandoned(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.sees("M!@<")
		c.receive(nil, sample.QuestVisit)
		c.press("\r")
		c.sent(wire.Intent{Kind: wire.Accept, Name: "webs"})
		c.press("ts\rxys\r")
		c.sent(wire.Intent{Kind: wire.Track, Name: "down"}, wire.Intent{Kind: wire.Abandon, Name: "down"}, wire.Intent{Kind: wire.Accept, Name: "webs"})
	})
}

func TestASecondOfferIsToldBeforeItIsAccepted(t *testing.T) {
	view := sample.Laden()
	view.Self.Sheet.Quests[0].State = wire.QuestOffered
	inWorld(t, classic, view, func(c *testClient) {
		c.receive(nil, sample.QuestVisit)
		c.deliberately("\t\r")
		c.sees("Spiders have the cellar stair.", "Ask about: Vermin")
		c.sent()
		c.press("\r")
		c.sent(wire.Intent{Kind: wire.Accept, Name: "webs"})
	})
}

func TestTheMailboxListsCollectsAndSaysWhyNot(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.link.answer = func(_ context.Context, request wire.Request) (wire.Reply, error) {
			switch request {
			case wire.ListMail{}:
				return wire.Mailbox{Letters: []wire.Letter{{ID: 8, What: "war axe", Note: "won while away"}}}, nil
			case wire.Collect{ID: 8}:
				return nil, &wire.Refusal{Reason: "Your bag is full."}
			case wire.Collect{}:
				return wire.Mailbox{}, nil
			}
			return nil, context.Canceled
		}
		c.receive(nil, wire.Visit{Fixture: 9, Name: "Mailbox", Mailbox: true})
		c.click("war axe")
		c.sees("Your bag is full.", "won while away")
		c.pass(kit.DoublePress)
		c.click("Take all")
		c.sees("No mail.")
		c.lacks("is full")
	})
}

func TestARollCountsDownAndNeverBlocksPlay(t *testing.T) {
	inWorld(t, classic, sample.Staked(), func(c *testClient) {
		c.pass(time.Second)
		c.sees("short sword, better 29s")
		c.press("d2ngv")
		c.click("Greed")
		answer := func(kind wire.IntentKind) wire.Intent { return wire.Intent{Kind: kind, Item: sample.SwordID} }
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East}, wire.Intent{Kind: wire.Cast, Slot: 1},
			answer(wire.Need), answer(wire.Greed), answer(wire.Pass), answer(wire.Greed))

		dead := sample.Fallen()
		dead.Stakes = sample.Staked().Stakes
		c.receive(dead)
		c.press("n")
		c.sent(answer(wire.Need))

		two := sample.Staked()
		two.Stakes = append(two.Stakes, two.Stakes...)
		c.receive(two)
		c.sees("1 of 2: short sword")

		c.receive(sample.Staked("Ada", "Bob"))
		c.pass(kit.DoublePress)
		c.press("n")
		c.sees("Give to Bob")
		c.press("g")
		c.sent(wire.Intent{Kind: wire.Award, Item: sample.SwordID, Name: "Bob"})

		c.receive(sample.Fight())
		c.press("ngv")
		c.sent()
	})
}

func TestLootIsDrawnNamedAndOfferedWhenTheZoneWouldPickItUp(t *testing.T) {
	view := sample.Laden()
	view.Self.Sheet.Bag = nil
	inWorld(t, large, view, func(c *testClient) {
		c.press("d")
		c.sees(". $ .", "e Use merchant")
		c.click("leather coat")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East}, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 17, Y: 12}})
		near := *view
		near.Loot = []wire.Loot{{At: wire.Point{X: 14, Y: 14}, Glyph: '?', Name: "scroll"}}
		near.Self.Use = wire.UseChoice{Kind: wire.UsePickUp, Subject: "scroll"}
		c.receive(&near)
		c.sees("e Pick up scroll")
		c.lacks(". $ .")
		full := near
		full.Loot = []wire.Loot{{At: wire.Point{X: 14, Y: 14}, Glyph: '?', Name: "scroll", NoRoom: true}}
		full.Self.Use = view.Self.Use
		c.receive(&full)
		c.sees("e Use merchant")
	})
}

func TestTheBarKeepsPotionsHelpAndWholeNames(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.sees("6 Fortify", "r Potion x2 ? Help", "Energy", "$57")
		c.click("Potion")
		c.press("r")
		c.sent(wire.Intent{Kind: wire.Quaff}, wire.Intent{Kind: wire.Quaff})
		c.resize(Size{60, 22})
		c.sees("6Fortify", "r !x2 ? Help")
	})
}

func TestANewLevelIsCelebratedWithoutTakingAKey(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		grown := sample.Calm()
		grown.Self.Level++
		c.receive(grown)
		c.press("d")
		c.sees("LEVEL UP!", "A new level! ***")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		c.pass(3 * time.Second)
		c.lacks("LEVEL UP!")
		c.lacks("***")
	})
}

func TestDeathRecountsPotionsAndGoldInTheSmallestWindow(t *testing.T) {
	view := sample.Fallen()
	view.Self.Death.Potions, view.Self.Death.GoldLost = 2, 5
	for range 2 {
		view.Self.Death.Hits = append(view.Self.Death.Hits, view.Self.Death.Hits...)
	}
	inWorld(t, small, view, func(c *testClient) { c.sees("You had 2 potions", "You lose 5 gold.", "wake in 2s") })
}

func TestPlayersWhoShareAnInitialAreToldApart(t *testing.T) {
	view := sample.Fight()
	view.Actors[2] = wire.Actor{ID: 3, Name: "bea", Kind: wire.Player, At: wire.Point{X: 16, Y: 12}}
	inWorld(t, classic, view, func(c *testClient) { c.sees("@b@2", "@b Bob", "@2 bea") })
}

func TestALongGoalShowsWhole(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		long := sample.Calm()
		long.Self.Goal = "Take burial tags from gravediggers, somewhere further below (0/3)"
		c.receive(long)
		c.sees("Take burial tags", "below (0/3)", "D1 (13,13)")
	})
}

func TestTheBagOpensOnAnUpgrade(t *testing.T) {
	view := sample.Laden()
	view.Self.Sheet.Bag = []wire.Item{sample.Potion, sample.Ring, sample.Sword}
	inWorld(t, classic, view, func(c *testClient) {
		c.press("i\r")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: sample.SwordID})
	})
}
