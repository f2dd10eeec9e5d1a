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
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/store"
)

// recordingClient is a presence in no zone, which notes what it is told.
type recordingClient struct {
	*Presence

	mu     sync.Mutex
	events []wire.Event
}

func (*recordingClient) Newest() *wire.View { return nil }

func (o *recordingClient) Deliver(update wire.Update) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.events = append(o.events, update.Events...)
}

func heard[E wire.Event](o *recordingClient) (found []E) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, event := range o.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// stubConn is a connection that takes only a roster.
type stubConn struct{ WorldConn }

func (stubConn) SetParty(wire.Party) {}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newService(t *testing.T) *Service {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	b := bus.NewLocal()
	service := New(Config{Store: db, Bus: b, News: bus.NewTopic[wire.Chat](b, "news"), Log: slog.New(slog.DiscardHandler),
		Spoilers: realm.New(realm.Config{Store: db}).Spoilers,
	})
	t.Cleanup(service.Close)
	return service
}

func prepare(t *testing.T, service *Service, name string) *recordingClient {
	t.Helper()
	self, err := service.cfg.Store.CreateCharacter(t.Context(), store.NewCharacter{Name: name, Skeleton: name})
	check(t, err)
	o := new(recordingClient)
	o.Presence, err = service.Prepare(t.Context(), self, stubConn{}, o)
	check(t, err)
	t.Cleanup(o.Close)
	return o
}

// Others see a character between Prepare and Arrive, and may act on that at once.
func TestAPlayerWhoIsStillEnteringCanBeReached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := newService(t)
		ada, bob := prepare(t, service, "ada"), prepare(t, service, "bob")
		ada.Arrive(t.Context())

		check(t, ada.invite(t.Context(), "bob"))
		if got := heard[wire.Invitation](bob); !slices.Equal(got, []wire.Invitation{{From: "ada"}}) {
			t.Errorf("bob was invited by %v", got)
		}
		check(t, ada.Say(t.Context(), wire.Say{Channel: wire.Everyone, Text: "welcome"}))
		time.Sleep(2 * broadcastEvery)
		if got := heard[wire.Chat](bob); len(got) != 1 || got[0].Text != "welcome" {
			t.Errorf("bob heard %v", got)
		}
	})
}
