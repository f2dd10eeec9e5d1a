package session

import (
	"strings"
	"testing"
	"testing/synctest"

	"example.com/undercroft/game/wire"
)

// duelling runs a test on a virtual clock, with ada and bob on two servers.
func duelling(t *testing.T, test func(t *testing.T, ada, bob *player)) {
	t.Helper()
	t.Parallel()
	pack := packOf(t, strings.Replace(shortDelve, `depth = 1,`, `depth = 1, duels = true,`, 1))
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newHubsOf(t, pack)
		players := gather(t, hubs, "ada", "bob")
		test(t, players[0], players[1])
	})
}

func TestADuelIsAgreedAcrossServersAndEndedByAnIgnore(t *testing.T) {
	duelling(t, func(t *testing.T, ada, bob *player) {
		ada.ask(wire.AskDuel{Name: "bob"})
		bob.await("the challenge", func() bool { return bob.view.Duels.Challenger == "ada" })
		bob.Send(wire.Intent{Kind: wire.AcceptDuel})
		ada.hears("Fight bob!")
		bob.ask(wire.Ignore{Name: "ada"})
		ada.hears("Your duel with bob is over")
		bob.refused(wire.AskDuel{Name: "ada"}, "You are ignoring")

		bob.heard = nil
		ada.ask(wire.AskDuel{Name: "bob"})
		ada.hears("Your challenge has lapsed")
		bob.Send(wire.Intent{Seq: 9, Kind: wire.Halt})
		bob.await("an answer", func() bool { return bob.view.Answered == 9 })
		want(t, "whether he heard of it", bob.hasHeard("challenges you"), false)
	})
}

func TestChallengesAreRateLimited(t *testing.T) {
	duelling(t, func(t *testing.T, ada, _ *player) {
		for range 8 {
			ada.ask(wire.AskDuel{Name: "bob"})
		}
		ada.refused(wire.AskDuel{Name: "bob"}, "many challenges")
	})
}
