package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// postal is a server with parcels, which knows no Zed.
func postal(link *fakeLink, _ *Terminal) {
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch r := request.(type) {
		case wire.AskTrade:
			return wire.Done{}, nil
		case wire.ListMail:
			return sample.Parcels, nil
		case wire.SendParcel:
			if r.To == "Zed" {
				return nil, &wire.Refusal{Reason: "Nobody is called Zed."}
			}
			return sample.Parcels, nil
		}
		return usualAnswer(ctx, request)
	}
}

// tap clicks on each of some texts at a person's pace, and turns the page for one that is out of sight.
func (c *testClient) tap(texts ...string) {
	c.Helper()
	for _, text := range texts {
		for turns := 0; turns < 5 && !strings.Contains(c.screen(), text); turns++ {
			c.pass(time.Second)
			c.click("more ")
		}
		c.pass(time.Second)
		c.click(text)
	}
}

func (c *testClient) lastRequest(want wire.Request) {
	c.Helper()
	if got := c.link.requests[len(c.link.requests)-1]; got != want {
		c.Errorf("asked %+v, want %+v", got, want)
	}
}

func TestATradeIsMadeByTouchAlone(t *testing.T) {
	for _, size := range phones {
		inWorld(t, size, sample.Asked(), func(c *testClient) {
			c.tap("asks to trade", "Accept")
			c.sent(wire.Intent{Kind: wire.AcceptTrade, Name: "Bob"})
			c.receive(sample.Trading(4))
			c.tap("$20", "[More]", "[All]", "1 offered", "[Take back]", "[Confirm]")
			c.sees("critical hit")
			c.tap("Confirm")
			c.sent(
				wire.Intent{Kind: wire.OfferGold, Amount: 30}, wire.Intent{Kind: wire.OfferGold, Amount: 57},
				wire.Intent{Kind: wire.WithdrawItem, Item: sample.PotionID}, wire.Intent{Kind: wire.ConfirmTrade, Amount: 4},
			)
		}, byTouch)
	}
}

func TestOffersThatChangeWhileTheyAreReadAreNotConfirmed(t *testing.T) {
	inWorld(t, classic, sample.Trading(4), func(c *testClient) {
		c.deliberately("c")
		c.sees("Trade with Bob")
		c.receive(sample.Trading(5))
		c.lacks("Trade with Bob")
		c.deliberately("\r")
		c.sent()
		c.deliberately("\r")
		c.sent(wire.Intent{Kind: wire.ConfirmTrade, Amount: 5})
	})
}

func TestATradeComesBackAfterChatAndGoesWithAFight(t *testing.T) {
	for _, keys := range []string{"", "c", "sss\r1"} {
		inWorld(t, classic, sample.Trading(4), func(c *testClient) {
			c.deliberately("\x14")
			c.lacks("Bob offers")
			c.deliberately(esc)
			c.sees("Bob offers")
			for _, key := range keys {
				c.deliberately(string(key))
			}
			c.receive(sample.Fight())
			c.deliberately("d")
			c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
		})
	}
}

func TestEscCallsATradeOffWithoutWaitingForTheZone(t *testing.T) {
	inWorld(t, classic, sample.Trading(4), func(c *testClient) {
		c.deliberately(esc)
		c.sent(wire.Intent{Kind: wire.CancelTrade})
		c.receive(sample.Trading(4))
		c.lacks("Bob offers")
		lost := sample.Trading(4)
		lost.Answered = 2
		c.receive(lost)
		c.sees("Bob offers")
	})
}

func TestAParcelIsKeptWhenItIsRefusedAndEmptiedWhenItIsSent(t *testing.T) {
	inWorld(t, phones[0], sample.Laden(), func(c *testClient) {
		c.receive(nil, sample.MailboxVisit)
		c.tap("Send a parcel", "[Type]")
		c.deliberately("Zed")
		c.deliberately("\r")
		c.tap("short sword", "[Pack it]", "$0", "[Type]")
		c.deliberately("58")
		c.deliberately("\r")
		c.sees("from 0 to 57")
		c.tap("[More]", "Send it", "[Send]", "[Yes]")
		c.sees("Nobody is called Zed")
		c.tap("To: Zed", "[Type]")
		c.deliberately("a")
		c.deliberately("\r")
		c.tap("Send it", "[Send]", "[Yes]")
		c.lastRequest(wire.SendParcel{To: "Zeda", Item: sample.SwordID, Gold: 10})
		c.sees("In it: nothing")
	}, byTouch, postal)
}

func TestCatalogueOfTradeAndParcels(t *testing.T) {
	var got strings.Builder
	for _, device := range []Terminal{{Size: classic}, {Size: phones[0], Touch: true}, {Size: classic, Plain: true}} {
		inWorld(t, device.Size, sample.Asked(), func(c *testClient) {
			shoot := func(label string) {
				if device.Plain {
					fmt.Fprintf(&got, "==== plain: %s\n%s\n", label, strings.ReplaceAll(c.output.String(), "\r", ""))
					c.output.Reset()
				} else {
					fmt.Fprintf(&got, "==== %s\n%s", label, c.picture())
				}
			}
			visit := func(packets ...string) {
				for _, keys := range packets {
					c.deliberately(keys)
					shoot(fmt.Sprintf("after %q", keys))
				}
			}
			visit("/trade\r")
			c.receive(sample.Trading(4))
			shoot("trading")
			visit("s", "c")
			c.receive(sample.Laden(), sample.MailboxVisit)
			shoot("mailbox")
			visit(arrowUp+"\r", "\r", "Bob\r")
		}, postal, func(_ *fakeLink, term *Terminal) { term.Touch, term.Plain = device.Touch, device.Plain })
	}
	matchGolden(t, "trade", got.String())
}
