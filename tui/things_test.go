package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	swordID wire.ItemID = iota + 1
	potionID
	ringID
	knifeID
)

var (
	sword = wire.Item{
		ID: swordID, Kind: "sword", Name: "short sword", About: "Plain, and sharp.", Glyph: ')', Count: 1, Price: 30, Worth: 7,
		Slot: "weapon", Bonuses: []wire.Bonus{{Stat: "Damage", Amount: 3}},
		Changes: []wire.Bonus{{Stat: "Damage", Amount: 2}, {Stat: "DEX", Amount: -1}}, Verdict: wire.Better,
	}
	potion = wire.Item{
		ID: potionID, Kind: "potion", Name: "healing potion", About: "Tastes of moss.", Glyph: '!', Count: 2, Price: 120, Worth: 3,
		Potion: true, Casts: &wire.Ability{Effects: []wire.Effect{{Kind: "heal", Amount: 20}}},
	}
	ring = wire.Item{
		ID: ringID, Kind: "ring", Name: "ring of embers", About: "Your critical hits set foes alight.", Glyph: '=', Count: 1, Worth: 90,
		Slot: "ring", Rare: true, Special: true, Level: 3, Verdict: wire.Better,
	}
	knife = wire.Item{
		ID: knifeID, Kind: "knife", Name: "bread knife", Glyph: ')', Count: 1, Worth: 1,
		Slot: "weapon", Bonuses: []wire.Bonus{{Stat: "Damage", Amount: 1}, {Stat: "DEX", Amount: 1}},
	}
	merchantVisit = wire.Visit{Fixture: 9, Name: "Merchant", Says: "Buy something.", Wares: []wire.Item{sword, potion}}
	questVisit    = wire.Visit{Fixture: 9, Name: "Merchant", Says: "A word, if you please.", Quests: []string{"rats", "webs"}}
)

// laden is Ada with a bag and quests, beside a merchant and in sight of loot.
func laden() *wire.View {
	v, sheet := calm(), *testSheet
	sheet.Gold, sheet.BagSize, sheet.Bag = 57, 12, []wire.Item{sword, potion, ring}
	sheet.Gear = []wire.Gear{{Slot: "weapon", Item: new(knife)}, {Slot: "armour"}, {Slot: "ring"}}
	sheet.Quests = []wire.Quest{
		{ID: "rats", Name: "Vermin", About: "They are in the flour.", State: wire.QuestActive, Tracked: true, Reward: "40 XP",
			Objectives: []wire.Objective{{Text: "Kill rats", Have: 2, Need: 5}, {Text: "Find the nest", Have: 1, Need: 1}}},
		{ID: "down", Name: "Further Down", State: wire.QuestActive},
		{ID: "webs", Name: "Cobwebs", About: "Spiders have the cellar stair.", State: wire.QuestOffered, Giver: "the merchant",
			Objectives: []wire.Objective{{Text: "Kill spiders", Need: 3}}, Reward: "15 gold, short sword"},
		{ID: "wake", Name: "First Steps", State: wire.QuestDone},
	}
	v.Self.Sheet, v.Self.Goal = &sheet, "Kill rats 2/5"
	v.Actors = []wire.Actor{{ID: 9, Name: "merchant", Glyph: 'M', Kind: wire.Fixture, Marks: wire.HasQuest, At: wire.Point{X: 12, Y: 13}}}
	v.Loot = []wire.Loot{{At: wire.Point{X: 16, Y: 13}, Glyph: '$', Name: "12 gold"}, {At: wire.Point{X: 17, Y: 12}, Glyph: '[', Name: "leather coat"}}
	return v
}

func staked(among ...string) *wire.View {
	v := fight()
	v.Stakes = []wire.Stake{{Item: sword, Until: testNow + 30*wire.Second, Among: among}}
	return v
}

func TestCatalogueOfThingsAndQuests(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("things-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, laden(), func(c *client) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				shoot("upgrade")
				c.press("i")
				shoot("bag")
				c.press("tt")
				c.receive(nil, questVisit)
				shoot("offer")
				c.press("t")
				shoot("quests")
				c.press("t")
				c.receive(nil, merchantVisit)
				c.press("\r")
				shoot("buy")
				c.press("\tw\r")
				shoot("sell")
				c.receive(staked())
				shoot("roll")
			})
			matchGolden(t, name, got.String())
		})
	}
}

func TestOneKeyWearsAnUpgradeOnce(t *testing.T) {
	inWorld(t, small, laden(), func(c *client) {
		c.sees("u Wear your upgrade: short sword")
		c.press("uu")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: swordID})

		c.press("ii") // seen, and left in the bag
		c.lacks("upgrade")
		grown := laden()
		grown.Self.Level = ring.Level
		c.receive(grown)
		c.sees("upgrade: ring of embers")
	})
}

func TestTheBagWorksByKeysAndByMouse(t *testing.T) {
	inWorld(t, classic, laden(), func(c *client) {
		c.press("i")
		c.sees("Better than your bread knife", "+2 Damage", "-1 DEX", "26/40", "D1 (13,13)")
		c.press("\rsx")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: swordID}, wire.Intent{Kind: wire.DropItem, Item: potionID})

		lighter := laden()
		lighter.Self.Sheet.Bag = lighter.Self.Sheet.Bag[1:]
		c.receive(lighter)
		c.press("\r") // the cursor has stayed with the potions
		c.sent(wire.Intent{Kind: wire.UseItem, Item: potionID})

		c.click("bread knife")
		c.click("Take off")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: knifeID})
	})
}

func TestSellingWhatIsWornOrRareAsksFirst(t *testing.T) {
	inWorld(t, classic, laden(), func(c *client) {
		c.receive(nil, merchantVisit)
		c.deliberately("\r", "\r\t\r")
		c.sent(wire.Intent{Kind: wire.Buy, Name: "sword"}, wire.Intent{Kind: wire.Sell, Item: swordID})
		c.deliberately("w\r", "\r")
		c.sees("You are wearing this")
		c.press("nw\r")
		c.sees("This is rare")
		c.sent()
		c.press("y")
		c.sent(wire.Intent{Kind: wire.Sell, Item: ringID})

		c.press("\r")
		gone := laden()
		gone.Self.Sheet.Bag = gone.Self.Sheet.Bag[:2]
		c.receive(gone)
		c.press("y") // the question went with the ring
		c.sent()

		c.receive(calm())
		c.lacks("SELL")
	})
}

func TestQuestsAreAcceptedTrackedAndAbandoned(t *testing.T) {
	inWorld(t, classic, laden(), func(c *client) {
		c.sees("M!@<")
		c.receive(nil, questVisit)
		c.press("\r")
		c.sent(wire.Intent{Kind: wire.Accept, Name: "webs"})
		c.press("ts\rxys\r")
		c.sent(wire.Intent{Kind: wire.Track, Name: "down"}, wire.Intent{Kind: wire.Abandon, Name: "down"}, wire.Intent{Kind: wire.Accept, Name: "webs"})
	})
}

func TestASecondOfferIsToldBeforeItIsAccepted(t *testing.T) {
	view := laden()
	view.Self.Sheet.Quests[0].State = wire.QuestOffered
	inWorld(t, classic, view, func(c *client) {
		c.receive(nil, questVisit)
		c.deliberately("\t\r")
		c.sees("Spiders have the cellar stair.", "Ask about: Vermin")
		c.sent()
		c.press("\r")
		c.sent(wire.Intent{Kind: wire.Accept, Name: "webs"})
	})
}

func TestTheMailboxListsCollectsAndSaysWhyNot(t *testing.T) {
	inWorld(t, classic, laden(), func(c *client) {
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
		c.pass(doublePress)
		c.click("Take all")
		c.sees("No mail.")
		c.lacks("is full")
	})
}

func TestARollCountsDownAndNeverBlocksPlay(t *testing.T) {
	inWorld(t, classic, staked(), func(c *client) {
		c.pass(time.Second)
		c.sees("short sword, better 29s")
		c.press("d2ngv")
		c.click("Greed")
		answer := func(kind wire.IntentKind) wire.Intent { return wire.Intent{Kind: kind, Item: swordID} }
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East}, wire.Intent{Kind: wire.Cast, Slot: 1},
			answer(wire.Need), answer(wire.Greed), answer(wire.Pass), answer(wire.Greed))

		dead := fallen()
		dead.Stakes = staked().Stakes
		c.receive(dead)
		c.press("n")
		c.sent(answer(wire.Need))

		two := staked()
		two.Stakes = append(two.Stakes, two.Stakes...)
		c.receive(two)
		c.sees("1 of 2: short sword")

		c.receive(staked("Ada", "Bob"))
		c.pass(doublePress)
		c.press("n")
		c.sees("Give to Bob")
		c.press("g")
		c.sent(wire.Intent{Kind: wire.Award, Item: swordID, Name: "Bob"})

		c.receive(fight())
		c.press("ngv")
		c.sent()
	})
}

func TestLootIsDrawnNamedAndPickedUpBeforeAFixtureIsUsed(t *testing.T) {
	view := laden()
	view.Self.Sheet.Bag = nil
	inWorld(t, large, view, func(c *client) {
		c.press("d")
		c.sees(". $ .", "e Use merchant")
		c.click("leather coat")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East}, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 17, Y: 12}})
		near := *view
		near.Loot = []wire.Loot{{At: wire.Point{X: 14, Y: 14}, Glyph: '?', Name: "scroll"}}
		c.receive(&near)
		c.sees("e Pick up scroll")
		c.lacks(". $ .")
		full := near
		full.Loot = []wire.Loot{{At: wire.Point{X: 14, Y: 14}, Glyph: '?', Name: "scroll", NoRoom: true}}
		c.receive(&full)
		c.sees("e Use merchant")
	})
}

func TestTheBarKeepsPotionsHelpAndWholeNames(t *testing.T) {
	inWorld(t, classic, laden(), func(c *client) {
		c.sees("6 Fortify", "r Potion x2 ? Help", "Energy", "$57")
		c.click("Potion")
		c.press("r")
		c.sent(wire.Intent{Kind: wire.Quaff}, wire.Intent{Kind: wire.Quaff})
		c.resize(Size{60, 22})
		c.sees("6Fortify", "r !x2 ? Help")
	})
}

func TestANewLevelIsCelebratedWithoutTakingAKey(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		grown := calm()
		grown.Self.Level++
		c.receive(grown)
		c.press("d")
		c.sees("LEVEL UP!", "A new level! ***")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		c.pass(gloryLength.Duration())
		c.lacks("LEVEL UP!")
		c.lacks("***")
	})
}

func TestDeathRecountsPotionsAndGoldInTheSmallestWindow(t *testing.T) {
	view := fallen()
	view.Self.Death.Potions, view.Self.Death.GoldLost = 2, 5
	for range 2 {
		view.Self.Death.Hits = append(view.Self.Death.Hits, view.Self.Death.Hits...)
	}
	inWorld(t, small, view, func(c *client) { c.sees("You had 2 potions", "You lose 5 gold.", "wake in 2s") })
}

func TestPlayersWhoShareAnInitialAreToldApart(t *testing.T) {
	view := fight()
	view.Actors[2] = wire.Actor{ID: 3, Name: "bea", Kind: wire.Player, At: wire.Point{X: 16, Y: 12}}
	inWorld(t, classic, view, func(c *client) { c.sees("@b@2", "@b Bob", "@2 bea") })
}

func TestALongGoalShowsWhole(t *testing.T) {
	inWorld(t, classic, calm(), func(c *client) {
		long := calm()
		long.Self.Goal = "Take burial tags from gravediggers, somewhere further below (0/3)"
		c.receive(long)
		c.sees("Take burial tags", "below (0/3)", "D1 (13,13)")
	})
}

func TestTheBagOpensOnAnUpgrade(t *testing.T) {
	view := laden()
	view.Self.Sheet.Bag = []wire.Item{potion, ring, sword}
	inWorld(t, classic, view, func(c *client) {
		c.press("i\r")
		c.sent(wire.Intent{Kind: wire.UseItem, Item: swordID})
	})
}
