package social

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

func (o *recordingClient) endings() (reasons []string) {
	for _, end := range heard[wire.WatchEnded](o) {
		reasons = append(reasons, end.Reason)
	}
	return reasons
}

func (o *recordingClient) watchers() int {
	o.watchedBy.relay(&wire.View{})
	o.watchedBy.mu.Lock()
	defer o.watchedBy.mu.Unlock()
	return len(o.watchedBy.watchers)
}

// whileWatching runs a test, on a virtual clock, once Ada has watched Bob for a minute.
func whileWatching(t *testing.T, test func(t *testing.T, ada, bob *recordingClient)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		service := newService(t)
		ada, bob := prepare(t, service, "ada"), prepare(t, service, "bob")
		ada.Arrive(t.Context())
		bob.Arrive(t.Context())
		check(t, ada.Watch(t.Context(), "bob"))
		time.Sleep(time.Minute)
		if ended, n := ada.endings(), bob.watchers(); ended != nil || n != 1 {
			t.Fatalf("after a quiet minute: ended by %q, with %d watchers", ended, n)
		}
		test(t, ada, bob)
	})
}

func TestWatchingEndsWhenThePlayersServerFallsSilent(t *testing.T) {
	whileWatching(t, func(t *testing.T, ada, bob *recordingClient) {
		for _, unplug := range bob.cancels {
			unplug()
		}
		time.Sleep(2 * renewEvery)
		if ended := ada.endings(); !slices.Equal(ended, []string{lostSight}) {
			t.Errorf("ended by %q", ended)
		}
	})
}

func TestAWatcherWhoseServerFallsSilentLosesTheSeat(t *testing.T) {
	whileWatching(t, func(t *testing.T, ada, bob *recordingClient) {
		ada.spectator.watching.cancel()
		time.Sleep(watchTimeout + renewEvery)
		if n := bob.watchers(); n != 0 {
			t.Errorf("%d watchers are left", n)
		}
	})
}

func TestAWatcherIsToldOnceThatThePlayerHasLeft(t *testing.T) {
	whileWatching(t, func(t *testing.T, ada, bob *recordingClient) {
		bob.Close()
		time.Sleep(time.Minute)
		if ended := ada.endings(); !slices.Equal(ended, []string{"bob has left the game."}) {
			t.Errorf("ended by %q", ended)
		}
	})
}
