package social

import (
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// onlooker is a presence in no zone, which notes why its watching has ended.
type onlooker struct {
	*Presence

	mu    sync.Mutex
	ended []string
}

// nowhere is a line that takes only a roster.
type nowhere struct{ Line }

func (nowhere) Muster(wire.Party) {}

func (o *onlooker) Deliver(update wire.Update) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, event := range update.Events {
		if end, ok := event.(wire.WatchEnded); ok {
			o.ended = append(o.ended, end.Reason)
		}
	}
}

func (o *onlooker) endings() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.ended)
}

func (o *onlooker) watchers() int {
	o.audience.show(&wire.View{})
	o.audience.mu.Lock()
	defer o.audience.mu.Unlock()
	return len(o.audience.watchers)
}

// whileWatching runs a test, on a virtual clock, once Ada has watched Bob for a minute.
func whileWatching(t *testing.T, test func(t *testing.T, ada, bob *onlooker)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		check := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		db, err := store.Open(t.Context(), t.TempDir())
		check(err)
		t.Cleanup(func() { check(db.Close()) })
		b := bus.NewLocal()
		commons := New(Config{Store: db, Bus: b, News: bus.NewTopic[wire.Chat](b, "news"), Log: slog.New(slog.DiscardHandler)})
		t.Cleanup(commons.Close)
		arrive := func(name string) *onlooker {
			self, err := db.CreateCharacter(t.Context(), store.Newcomer{Name: name, Skeleton: name})
			check(err)
			o := new(onlooker)
			o.Presence, err = commons.Prepare(t.Context(), self, nowhere{}, o)
			check(err)
			o.Arrive(t.Context())
			t.Cleanup(o.Close)
			return o
		}
		ada, bob := arrive("ada"), arrive("bob")
		check(ada.Watch(t.Context(), "bob"))
		time.Sleep(time.Minute)
		if ended, n := ada.endings(), bob.watchers(); ended != nil || n != 1 {
			t.Fatalf("after a quiet minute: ended by %q, with %d watchers", ended, n)
		}
		test(t, ada, bob)
	})
}

func TestWatchingEndsWhenThePlayersServerFallsSilent(t *testing.T) {
	whileWatching(t, func(t *testing.T, ada, bob *onlooker) {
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
	whileWatching(t, func(t *testing.T, ada, bob *onlooker) {
		ada.seat.cancel()
		time.Sleep(seatKeptFor + renewEvery)
		if n := bob.watchers(); n != 0 {
			t.Errorf("%d watchers are left", n)
		}
	})
}

func TestAWatcherIsToldOnceThatThePlayerHasLeft(t *testing.T) {
	whileWatching(t, func(t *testing.T, ada, bob *onlooker) {
		bob.Close()
		time.Sleep(time.Minute)
		if ended := ada.endings(); !slices.Equal(ended, []string{"bob has left the game."}) {
			t.Errorf("ended by %q", ended)
		}
	})
}
