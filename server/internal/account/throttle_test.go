package account

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/server/internal/bus"
)

func TestWrongCodesAreCountedAcrossServers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for byAddress, want := range map[bool]int{true: addressBurst, false: overallBurst} {
			messages, guesser := bus.NewLocal(), netip.MustParseAddr("192.0.2.1")
			servers := []*Registry{NewRegistry(nil, byAddress), NewRegistry(nil, byAddress)}
			for _, r := range servers {
				defer r.ShareLimits(messages)()
			}
			guesses := 0
			for ; servers[guesses%2].guesses.wait(guesser, time.Now()) == 0; guesses++ {
				servers[guesses%2].guesses.countFailure(guesser, time.Now())
			}
			if guesses != want {
				t.Errorf("%d guesses were let through, want %d", guesses, want)
			}
		}
	})
}
