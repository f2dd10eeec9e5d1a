package world

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// lossyBus loses the next few deliveries to connections.
type lossyBus struct {
	bus.Bus
	toLose atomic.Int64
}

func (b *lossyBus) Publish(subject string, message any) {
	if !strings.HasPrefix(subject, "streams.") || b.toLose.Add(-1) < 0 {
		b.Bus.Publish(subject, message)
	}
}

// node is a world whose lease a test gives and takes.
type node struct {
	*fixture
	heir         *atomic.Pointer[node] // where zones are loaded
	term         atomic.Int64
	lapsed       atomic.Bool
	stopWatching func()
	stop         func()
}

func (n *node) Term() (int64, bool) { return n.term.Load(), !n.lapsed.Load() }

func (n *node) Renew(context.Context) {}

func (n *node) EnsureLoaded(ctx context.Context, zone wire.ZoneID) error {
	heir := n.heir.Load()
	if heir.lapsed.Load() {
		return bus.ErrNobody
	}
	return heir.Load(ctx, zone)
}

func (n *node) regainLease() {
	n.term.Add(1)
	n.lapsed.Store(false)
}

// threeNodes is a gateway and two nodes for zones, of which the first is given them.
type threeNodes struct {
	*node
	first, second *node
	wire          *lossyBus
}

func inCluster(t *testing.T, test func(c threeNodes)) {
	t.Helper()
	inWorld(t, func(f *fixture) {
		messages, heir := &lossyBus{Bus: bus.NewLocal()}, new(atomic.Pointer[node])
		var nodes [3]*node
		for i := range nodes {
			n := &node{fixture: new(*f), heir: heir}
			n.term.Store(1)
			cfg := f.cfg
			cfg.Bus, cfg.Cluster = messages, n
			n.World = New(cfg)
			watching, stopWatching := context.WithCancel(f.Context())
			go n.RunHeartbeats(watching)
			n.stopWatching, n.stop = stopWatching, sync.OnceFunc(func() { f.ok(n.Close()) })
			defer n.stop()
			defer stopWatching()
			nodes[i] = n
		}
		heir.Store(nodes[1])
		test(threeNodes{nodes[0], nodes[1], nodes[2], messages})
	})
}

func (p *testPlayer) connected() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.farewell == nil
}

func TestAZoneThatLosesItsLeaseLetsItsPlayersGoAndCannotSaveAgain(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		ada := c.join("Ada")
		home := ada.view().Self.At
		c.first.lapsed.Store(true)
		same(c.fixture, "her place after a step in a paused zone", ada.stepAside(), home)

		c.heir.Store(c.second)
		c.pass(heartbeatEvery + wire.TickLength)
		same(c.fixture, "zones on the second node", len(c.second.Zones()), 1)
		ada.wish()
		c.pass(time.Second)

		c.first.regainLease()
		c.until("the refusal", func() bool { return c.log.has("its save was refused") && len(c.first.Zones()) == 0 })
		same(c.fixture, "her saved gold", ada.saved().Gold, 7)
		same(c.fixture, "whether she can step", ada.stepAside() != home, true)
		same(c.fixture, "connected", ada.connected(), true)
	})
}

func TestPlayersWaitOutAnOutageOfAnyLengthAndTheZoneGoesOn(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		ada := c.join("Ada")
		there, host := ada.stepAside(), c.first.host(ada.view().Zone)
		c.lapsed.Store(true)
		c.first.lapsed.Store(true)
		c.pass(3 * reenterFor)
		ada.hear("Waiting for the server")

		c.regainLease()
		c.first.regainLease()
		c.pass(time.Second)
		ada.hear("The way is open")
		same(c.fixture, "the zone's host", c.first.host(ada.view().Zone), host)
		same(c.fixture, "her place", ada.view().Self.At, there)
		ada.wish()
		c.pass(time.Second)
		same(c.fixture, "her saved gold", ada.saved().Gold, 7)
		same(c.fixture, "connected", ada.connected(), true)
	})
}

func TestAClosingNodeHandsItsPlayersOnAtOnce(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		ada := c.join("Ada")
		there := ada.stepAside()
		c.heir.Store(c.second)
		c.first.stop()
		c.pass(wire.TickLength)
		same(c.fixture, "zones on the second node", len(c.second.Zones()), 1)
		same(c.fixture, "her place", ada.view().Self.At, there)
		same(c.fixture, "connected", ada.connected(), true)
	})
}

func TestALateLoadDoesNotFenceAClosingNodesLastSave(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		ada := c.join("Ada")
		there, zone := ada.stepAside(), ada.view().Zone
		c.heir.Store(c.second)
		c.stopWatching() // SQLite would let the heir claim the zone too soon
		c.store.hanging.Store(true)
		go c.first.stop()
		c.pass(wire.TickLength)
		same(c.fixture, "whether it is refused", errors.Is(c.first.Load(c.Context(), zone), errClosed), true)
		c.store.hanging.Store(false)
		c.until("the zone to move", func() bool { return len(c.second.Zones()) == 1 })
		same(c.fixture, "her saved place", *ada.saved().At, there)
		same(c.fixture, "whether a save failed", c.log.has("the last save has failed"), false)
	})
}

func TestALostViewIsMadeUpForByAWholeOne(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		ada := c.join("Ada")
		c.pass(time.Second)
		home := ada.view().Self.At
		c.wire.toLose.Store(1)
		same(c.fixture, "her place as she sees it", ada.stepAside(), home)
		c.pass(2*heartbeatEvery + wire.TickLength)
		view := ada.view()
		same(c.fixture, "whether she sees her step", view.Self.At != home, true)
		same(c.fixture, "whether the view is whole", view.Chart != nil && view.Self.Sheet != nil, true)
		same(c.fixture, "connected", ada.connected(), true)
	})
}

func TestASecondLoginStandsEvenIfTheFirstIsNeverTold(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		first := c.join("Ada")
		c.pass(time.Second)
		c.wire.toLose.Store(1)
		second := c.second.enter(first.id)
		c.pass(3 * heartbeatEvery)
		same(c.fixture, "the first connected", first.connected(), false)
		same(c.fixture, "the second connected", second.connected(), true)
	})
}

func TestAConnectionThatLostItsZoneYieldsToALaterLogin(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		first := c.join("Ada")
		c.pass(time.Second)
		c.wire.toLose.Store(1)
		second := c.second.enter(first.id)
		first.startReentry(first.route.Load().attachment, 0)
		c.pass(3 * heartbeatEvery)
		same(c.fixture, "the first connected", first.connected(), false)
		same(c.fixture, "the second connected", second.connected(), true)
	})
}

func TestADeadGatewaysPlayersLeaveWithinAMinute(t *testing.T) {
	inCluster(t, func(c threeNodes) {
		online := func() int {
			n, err := c.store.CountOnline(c.Context())
			c.ok(err)
			return n
		}
		c.join("Ada")
		c.pass(time.Minute)
		same(c.fixture, "online while the gateway lives", online(), 1)
		c.stopWatching()
		c.pass(time.Minute)
		same(c.fixture, "online a minute after", online(), 0)
	})
}
