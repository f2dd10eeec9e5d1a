package social

import (
	"testing"
	"testing/synctest"

	"example.com/undercroft/server/internal/bus"
)

func TestAnAccountHasOneAllowanceOnAllServers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		messages := bus.NewLocal()
		var servers [3]rateLimits
		for i := range servers {
			servers[i].share(messages)
		}
		allowed := 0
		for i := range 3 * inviting.burst {
			if servers[i%3].spend(1, inviting) == nil {
				allowed++
			}
		}
		if allowed != inviting.burst {
			t.Errorf("%d invitations were let through, want %d", allowed, inviting.burst)
		}
		if servers[0].spend(2, inviting) != nil || servers[0].spend(1, proposing) != nil {
			t.Error("another account, or another limit, was charged")
		}
	})
}
