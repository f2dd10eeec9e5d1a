package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func withBomb(v *wire.View) *wire.View {
	sheet := *v.Self.Sheet
	bomb := wire.Item{ID: 77, Kind: "pot", Name: "pot of quicklime", Glyph: '*', Count: 2, Casts: &wire.Ability{Name: "Quicklime", Short: "Lime"}}
	sheet.Bag, sheet.Quick[1] = []wire.Item{bomb}, &bomb
	v.Self.Sheet = &sheet
	return v
}

func TestAQuickSlotIsAKeyAndAButtonAtEverySize(t *testing.T) {
	use := wire.Intent{Kind: wire.UseQuick, Slot: 1}
	for size, label := range map[Size]string{small: "8 Lime x2", classic: "8 pot of quicklime x2", large: "8 pot of quicklime x2"} {
		inWorld(t, size, withBomb(sample.Calm()), func(c *testClient) {
			c.press("8")
			c.click(label)
			c.sent(use, use)
		})
	}
}

func TestTheBagMovesAnItemToTheNextQuickSlot(t *testing.T) {
	inWorld(t, classic, withBomb(sample.Calm()), func(c *testClient) {
		c.press("i")
		c.sees("Put on 9")
		c.press("f")
		c.sent(wire.Intent{Kind: wire.SetQuick, Item: 77, Slot: 2})
	})
}

func TestAPingIsMadeByKeyByClickAndWhileLooking(t *testing.T) {
	inWorld(t, classic, withBomb(sample.Calm()), func(c *testClient) {
		c.receive(nil, sample.FourFriends)
		c.click("Ping")
		c.each("f", "x", "d", "f")
		c.sent(wire.Intent{Kind: wire.Ping}, wire.Intent{Kind: wire.Ping}, wire.Intent{Kind: wire.PingTile, At: sample.Calm().Self.At.Step(wire.East)})
	})
}

func pinged() *wire.View {
	v := sample.Calm()
	v.Pings = []wire.Marker{{From: "Bob", At: v.Self.At.Add(wire.Point{X: 12}), Subject: "ogre", Until: v.Now + wire.Second}}
	return v
}

func TestAFriendsPingSaysWhoWhatAndWhichWay(t *testing.T) {
	inWorld(t, small, pinged(), func(c *testClient) { c.sees("Bob pings ogre: east") })
	inWorld(t, classic, withBomb(pinged()), func(c *testClient) {
		c.wrote("Ping from Bob: ogre, 12 east.")
		c.wrote("At hand: 8 pot of quicklime, 2 left.")
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestLagShowsOnlyWhileItIsPoor(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		v := sample.Calm()
		v.Self.RoundTrip = 6
		inWorld(t, size, v, func(c *testClient) {
			c.sees("lag 300 ms")
			better := sample.Calm()
			better.Self.RoundTrip = 2
			c.receive(better)
			c.lacks("lag ")
		})
	}
}
