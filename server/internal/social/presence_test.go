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

// onlooker is a presence in no zone, which notes what it is told.
type onlooker struct {
	*Presence

	mu     sync.Mutex
	events []wire.Event
}

func (o *onlooker) Deliver(update wire.Update) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.events = append(o.events, update.Events...)
}

func heard[E wire.Event](o *onlooker) (found []E) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, event := range o.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// nowhere is a line that takes only a roster.
type nowhere struct{ WorldConn }

func (nowhere) SetParty(wire.Party) {}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newCommons(t *testing.T) *Commons {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	b := bus.NewLocal()
	commons := New(Config{Store: db, Bus: b, News: bus.NewTopic[wire.Chat](b, "news"), Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(commons.Close)
	return commons
}

func prepare(t *testing.T, commons *Commons, name string) *onlooker {
	t.Helper()
	self, err := commons.cfg.Store.CreateCharacter(t.Context(), store.NewCharacter{Name: name, Skeleton: name})
	check(t, err)
	o := new(onlooker)
	o.Presence, err = commons.Prepare(t.Context(), self, nowhere{}, o)
	check(t, err)
	t.Cleanup(o.Close)
	return o
}

// Others see a character between Prepare and Arrive, and may act on that at once.
func TestAPlayerWhoIsStillEnteringCanBeReached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		commons := newCommons(t)
		ada, bob := prepare(t, commons, "ada"), prepare(t, commons, "bob")
		ada.Arrive(t.Context())

		check(t, ada.invite(t.Context(), "bob"))
		if got := heard[wire.Invitation](bob); !slices.Equal(got, []wire.Invitation{{From: "ada"}}) {
			t.Errorf("bob was invited by %v", got)
		}
		check(t, ada.Say(t.Context(), wire.Say{Channel: wire.Everyone, Text: "welcome"}))
		time.Sleep(2 * cryEvery)
		if got := heard[wire.Chat](bob); len(got) != 1 || got[0].Text != "welcome" {
			t.Errorf("bob heard %v", got)
		}
	})
}
