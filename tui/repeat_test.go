package tui

import (
	"context"
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
)

const (
	slip      = 150 * time.Millisecond // between the halves of a double press
	arrowUp   = "\x1b[A"
	arrowDown = "\x1b[B"
	wheelUp   = "\x1b[<64;30;10M"
	wheelDown = "\x1b[<65;30;10M"
)

var stepEast = wire.Intent{Kind: wire.Move, Dir: wire.East}

// deliberately sends packets with time to read the screen after each.
func (c *testClient) deliberately(packets ...string) {
	c.Helper()
	for _, keys := range packets {
		c.press(keys)
		c.pass(kit.DoublePress)
	}
}

// clickOn is what a click on some text sends.
func (c *testClient) clickOn(text string) string {
	c.Helper()
	x, y := c.find(text)
	return fmt.Sprintf("\x1b[<0;%d;%dM", x+1, y+1)
}

// twice sends a double press, between whose halves the server answers with a view.
func (c *testClient) twice(keys string, answer *wire.View) {
	c.Helper()
	c.press(keys)
	c.receive(answer)
	c.pass(slip)
	c.press(keys)
	c.pass(kit.DoublePress)
}

func TestADoublePressSellsOneThingAndADeliberateOneTheNext(t *testing.T) {
	for _, byMouse := range []bool{false, true} {
		inWorld(t, classic, sample.Laden(), func(c *testClient) {
			c.receive(nil, sample.MerchantVisit)
			c.deliberately("\t\r")
			sell := func() string {
				if byMouse {
					return c.clickOn("Sell for")
				}
				return "\r"
			}
			c.twice(sell(), nil)
			c.sent(wire.Intent{Kind: wire.Sell, Item: sample.SwordID})
			c.receive(sample.SwordSold())
			c.press(sell())
			c.sent(wire.Intent{Kind: wire.Sell, Item: sample.PotionID})
		})
	}
}

func TestEveryKindOfChoiceActsOnce(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.press("i")
		c.twice("x", sample.SwordSold())
		c.sent(wire.Intent{Kind: wire.DropItem, Item: sample.SwordID})
		c.press(esc)

		offers := sample.Laden()
		offers.Self.Sheet.Quests[0].State = wire.QuestOffered
		c.receive(offers, sample.QuestVisit)
		c.twice("\r", sample.Laden())
		c.sent(wire.Intent{Kind: wire.Accept, Name: "rats"})

		c.receive(nil, sample.MerchantVisit)
		c.twice("\r", nil)
		c.sees("Buy for")
		c.twice(c.clickOn("Esc Back"), nil)
		c.sent()

		next := sample.Staked()
		next.Stakes[0].Item = sample.Ring
		c.receive(sample.Staked())
		c.twice("v", next)
		c.sent(wire.Intent{Kind: wire.Pass, Item: sample.SwordID})
	})
}

func TestADoubleClickOnALetterTakesOne(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		letters := []wire.Letter{{ID: 7, What: "war axe"}, {ID: 8, What: "old axe"}, {ID: 9, What: "big axe"}}
		c.link.answer = func(_ context.Context, request wire.Request) (wire.Reply, error) {
			if _, collects := request.(wire.Collect); collects {
				letters = letters[1:]
			}
			return wire.Mailbox{Letters: letters}, nil
		}
		c.receive(nil, wire.Visit{Fixture: 9, Name: "Mailbox", Mailbox: true})
		c.twice(c.clickOn("war axe"), nil)
		c.sees("old axe", "big axe")
		c.sent()
	})
}

func TestAHeldEnterActsOnceButTapsBuyOneEach(t *testing.T) {
	inWorld(t, classic, sample.Laden(), func(c *testClient) {
		c.receive(nil, sample.MerchantVisit)
		for range 40 {
			c.press("\r")
			c.pass(30 * time.Millisecond)
		}
		c.sent()
		c.pass(kit.DoublePress)
		for range 3 {
			c.press("\r")
			c.pass(slip)
		}
		buy := wire.Intent{Kind: wire.Buy, Name: "sword"}
		c.sent(buy, buy, buy)
	})
}

func TestEnterTwiceOnTheTitleOrTheDeathCardLeavesTheKeysToPlay(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.twice("\r", sample.Calm())
		c.lacks("Nearby:")
		c.press("d")
		c.sent(stepEast)

		dead := sample.Fallen()
		dead.Self.Death.WakeAt = 0
		c.receive(dead)
		c.press("\r")
		c.receive(sample.Calm())
		c.press("\r")
		c.press("d") // at once
		c.sent(wire.Intent{Kind: wire.Wake}, stepEast)
	})
}

func TestAScriptMayChatAsSoonAsItSeesTheMap(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.press("\r")
		c.receive(sample.Calm())
		c.press("\r")
		c.press("wait")
		c.pass(time.Second)
		c.typesFor("\r", wire.Say{Channel: wire.Nearby, Text: "wait"})
	}, sociable)
}

func TestAnInvitationDoesNotSlipUnderTheSelection(t *testing.T) {
	inWorld(t, classic, sample.Fight(), func(c *testClient) {
		c.press("ps")
		c.receive(nil, wire.Invitation{From: "Eve"})
		c.typesFor("\r")
		c.sees("/invite")
	}, sociable)
}

func TestTheMerchantSellsBackWhatWasSold(t *testing.T) {
	for _, size := range []Size{small, classic} {
		inWorld(t, size, sample.SwordSold(), func(c *testClient) {
			c.receive(nil, sample.MerchantVisit)
			c.click("Buy back")
			c.sees("BUY BACK", "short sword", "Buy back for $7", "$57")
			c.press("\r")
			c.sent(wire.Intent{Kind: wire.BuyBack, Item: sample.SwordID})
			c.receive(sample.Laden())
			c.sees("The last ten things")
			c.press("a")
			c.sees("Sell for")
		})
	}
}

func TestArrowsAndTheWheelMoveThroughAMerchantsLists(t *testing.T) {
	for _, keys := range [][2]string{{arrowDown, arrowUp}, {wheelDown, wheelUp}} {
		inWorld(t, classic, sample.Laden(), func(c *testClient) {
			c.press(wheelDown) // which means nothing on the map
			c.receive(nil, sample.MerchantVisit)
			c.deliberately(keys[0], "\r", keys[0], keys[0], keys[1], "\r")
			c.sent(wire.Intent{Kind: wire.Sell, Item: sample.PotionID})
		})
	}
}
