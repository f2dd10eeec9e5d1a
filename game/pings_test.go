package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAPingReachesThePartyOutOfSightAndNobodyElse(t *testing.T) {
	s := newMarket(t, "", "CA.t#B")
	s.band(wire.Personal, ada, bob)
	s.do(ada, wire.Intent{Kind: wire.NextTarget})
	s.do(ada, wire.Intent{Kind: wire.Ping})

	want := wire.Marker{From: "Ada", At: s.marks['t'], Subject: "dummy", Until: s.Now() + 4*wire.Second}
	equal(t, "what Bob has", s.View(bob).Pings[0], want)
	want.Actor = wire.EntityID(s.actors['t'])
	equal(t, "what Ada has", s.View(ada).Pings[0], want)
	equal(t, "a stranger's pings", len(s.View(cyd).Pings), 0)

	s.wait(4 * wire.Second)
	equal(t, "pings after their time", len(s.View(bob).Pings), 0)
}

func TestAPingTellsNothingOfWhatItsMakerCannotSee(t *testing.T) {
	s := newMarket(t, "", "A.#.t")
	s.do(ada, wire.Intent{Kind: wire.PingTile, At: wire.Point{X: -5, Y: 999}})
	equal(t, "pings off the map", len(s.View(ada).Pings), 0)

	s.do(ada, wire.Intent{Kind: wire.PingTile, At: s.marks['t']})
	for _, ping := range s.View(ada).Pings {
		equal(t, "who is pinged behind a wall", ping.Subject, "")
	}
}

func TestAHeldPingKeyPingsTwiceASecond(t *testing.T) {
	s := newMarket(t, "", "A.")
	pings := map[wire.Tick]bool{}
	for range 2 * wire.Second {
		s.do(ada, wire.Intent{Kind: wire.Ping})
		pings[s.View(ada).Pings[0].Until] = true
		s.wait(1)
	}
	equal(t, "pings in two seconds", len(pings), 4)
}
