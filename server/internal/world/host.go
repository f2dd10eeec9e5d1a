package world

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

const (
	// orderQueue is how many intents may wait for a zone. Past that new ones
	// are dropped, as a lost key press is better than a stalled client.
	orderQueue = 512
	// unloadAfter is how long an empty zone stays loaded.
	unloadAfter = time.Minute
)

var (
	errStopped = errors.New("the zone has stopped")
	errFault   = errors.New("the zone panicked")
)

// host is the goroutine that owns a zone.
type host struct {
	world *World
	id    wire.ZoneID

	pack    *game.Pack    // that the zone was made from
	zone    *game.Zone    // nil once the zone is given up, while its last saves go out
	journal *game.Journal // drives the zone
	faults  []time.Time   // its recent panics
	seats   seating
	stream  stream
	gauges  gauges

	orders  chan order
	errands chan func()
	stopped chan struct{}
	cancels []func() // of its subscriptions; nil while it has none
	topics  map[wire.Topic]bus.Topic[wire.ZoneEvent]
}

func newHost(w *World, lease store.Lease) *host {
	h := &host{
		world: w, id: lease.Zone, seats: newSeating(w.cfg.Bus, w.cfg.Cluster != nil), stream: newStream(lease),
		orders:  make(chan order, orderQueue),
		errands: make(chan func()),
		stopped: make(chan struct{}),
		topics:  map[wire.Topic]bus.Topic[wire.ZoneEvent]{},
	}
	for _, topic := range wire.Topics() {
		h.topics[topic] = Events(w.cfg.Bus, h.id, topic)
	}
	return h
}

// build makes the zone afresh, with nobody in it.
func (h *host) build() error {
	h.pack = h.world.Pack()
	zone, err := game.NewZone(h.pack, game.ZoneSpec{ID: h.id, Seed: h.world.cfg.Seed, Luck: h.world.drawLuck()})
	if err == nil {
		h.zone, h.journal = zone, game.NewJournal(zone)
		h.seats.incarnation = rand.Uint64()
	}
	return err
}

func (h *host) listen() {
	b := h.world.cfg.Bus
	h.cancels = []func(){
		orders(b, h.id).Subscribe(func(o order) {
			select {
			case h.orders <- o:
			default:
			}
		}),
		arrivals(b, h.id).Serve(h.admit),
		rollCalls(b, h.id).Serve(h.answerRoll),
		inquiries(b, h.id).Serve(h.answer),
		collections(b, h.id).Serve(h.collect),
		partings(b, h.id).Serve(func(ctx context.Context, p parting) (wire.Done, error) {
			return wire.Done{}, h.do(ctx, func() { h.part(p) })
		}),
	}
}

func (h *host) stopListening() {
	for _, cancel := range h.cancels {
		cancel()
	}
	h.cancels = nil
}

// do runs a function on the host's goroutine, and waits for it.
func (h *host) do(ctx context.Context, errand func()) error {
	result := make(chan error, 1)
	run := func() {
		err := errFault
		defer func() { result <- err }()
		errand()
		err = nil
	}
	if h.world.virtual != nil { // there is only the caller's goroutine
		h.guard(run)
		return <-result
	}
	select {
	case h.errands <- run:
		return <-result
	case <-h.stopped:
		return errStopped
	case <-ctx.Done():
		return ctx.Err()
	}
}

// inLane runs a function in turn with the zone's saves, and waits for it.
func (h *host) inLane(ctx context.Context, work func(context.Context) error) error {
	result := make(chan error, 1)
	err := h.world.chores.Send(ctx, h.id, func(ctx context.Context) {
		err := errFault
		defer func() { result <- err }()
		err = work(ctx)
	})
	if err != nil {
		return err
	}
	return <-result
}

// run serves the zone until it is unloaded or the world closes.
func (h *host) run() {
	defer h.stop()
	// One ticker steps the zone while there is anything to do, and otherwise
	// waits to unload it, so an empty zone costs nothing.
	clock, busy := time.NewTicker(unloadAfter), false
	defer clock.Stop()
	for h.zone != nil || busy {
		select {
		case o := <-h.orders:
			h.guard(func() { h.obey(o) })
		case errand := <-h.errands:
			h.guard(errand)
		case <-clock.C:
			if !busy {
				return
			}
			h.guard(h.step)
		case <-h.world.closing:
			return
		}
		h.gauges.players.Store(int64(len(h.seats.byCharacter)))
		h.guard(h.heedLease)
		if was := busy; was != h.busy() {
			if busy = !was; busy {
				clock.Reset(wire.TickLength)
			} else {
				clock.Reset(unloadAfter)
			}
		}
	}
}

// busy reports whether there are players to serve, saves to send or a lease to wait for.
func (h *host) busy() bool {
	return h.seats.occupied() || !h.stream.idle() || h.zone != nil && h.cancels == nil
}

func (h *host) stop() {
	h.stopListening()
	close(h.stopped)
	h.guard(h.saveLast)
	h.world.unload(h.id)
}

func (h *host) step() {
	if h.zone != nil && h.seats.occupied() && !h.paused() {
		defer h.measure(time.Now())
		h.carryOut(h.journal.Step())
		h.seats.sendDue(h.zone)
		if h.zone.Now()%driftEvery == 0 {
			h.saveDrift()
			if h.seats.remote {
				h.dropSilent()
			}
		}
	}
	h.flush()
}

func (h *host) apply(in game.Input) { h.carryOut(h.feed(in)) }

func (h *host) feed(in game.Input) *game.Output {
	if trap := h.world.cfg.trap; trap != nil {
		trap(h.id, in)
	}
	return h.journal.Apply(in)
}

// closeZone has the zone settle what would otherwise end with it. The caller saves.
func (h *host) closeZone() {
	if h.zone != nil {
		out := h.feed(game.Input{Kind: game.Close})
		h.keep(out)
		h.publish(out)
	}
}

// carryOut saves and passes on what the zone has to say.
func (h *host) carryOut(out *game.Output) {
	toKeep := h.keep(out)
	h.publish(out)
	if toKeep {
		h.flush()
	}
}

func (h *host) publish(out *game.Output) {
	h.seats.note(out, h.zone)
	for _, notice := range out.Relayed {
		relays(h.world.cfg.Bus, notice.To).Publish(wire.Update{Events: wire.Events{notice.Event}})
	}
	for i := range out.Events {
		if topic := h.topics[out.Events[i].Topic]; topic.Wanted() {
			topic.Publish(out.Events[i])
		}
	}
	for _, run := range out.Effects {
		h.world.cfg.Meter.Ran(run)
	}
	for _, text := range out.News {
		News(h.world.cfg.Bus).Publish(wire.Chat{Channel: wire.News, Text: text})
	}
}
