package social

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// lossyBus loses what is published while it is told to.
type lossyBus struct {
	bus.Bus
	losing atomic.Bool
}

func (b *lossyBus) Publish(subject string, message any) {
	if !b.losing.Load() {
		b.Bus.Publish(subject, message)
	}
}

// viewingClient keeps its newest views.
type viewingClient struct {
	*Presence
	own, watched atomic.Pointer[wire.View]
}

func (c *viewingClient) Newest() *wire.View { return c.own.Load().Clone() }

func (c *viewingClient) Deliver(update wire.Update) {
	if update.View != nil {
		c.own.Store(update.View.Clone())
	}
	if update.Watched != nil {
		c.watched.Store(update.Watched.Clone())
	}
}

// onOwnNode prepares a presence in a service of its own.
func onOwnNode(t *testing.T, cfg Config, name string) *viewingClient {
	t.Helper()
	service, c := New(cfg), new(viewingClient)
	t.Cleanup(service.Close)
	self, err := cfg.Store.CreateCharacter(t.Context(), store.NewCharacter{Name: name, Skeleton: name})
	check(t, err)
	c.Presence, err = service.Prepare(t.Context(), self, stubConn{}, c)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

func TestAWatcherWhoMissesAViewStartsAgainFromAWholeOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cfg := newService(t).cfg
		messages := &lossyBus{Bus: cfg.Bus}
		cfg.Bus = messages
		ada, bob := onOwnNode(t, cfg, "ada"), onOwnNode(t, cfg, "bob")
		show := func(now wire.Tick) { bob.Presence.Deliver(wire.Update{View: &wire.View{Floor: "The Crypt", Now: now}}) }
		expect := func(now wire.Tick) {
			t.Helper()
			if v := ada.watched.Load(); v == nil || v.Now != now || v.Floor != "The Crypt" {
				t.Fatalf("the watcher has %+v, want the view of tick %d", v, now)
			}
		}
		show(1)
		check(t, ada.Watch(t.Context(), "bob"))
		expect(1)
		show(2)
		expect(2)

		messages.losing.Store(true)
		show(3)
		messages.losing.Store(false)
		show(4)
		expect(2)
		time.Sleep(2 * renewEvery)
		expect(4)
		show(5)
		expect(5)
	})
}
