package world

import (
	"context"
	"errors"
	"time"

	"github.com/thejerf/suture/v4"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

const (
	// orderQueue is how many intents may wait for a zone. Past that new ones
	// are dropped, as a lost key press is better than a stalled client.
	orderQueue = 512
	// unloadAfter is how long an empty zone stays loaded.
	unloadAfter = time.Minute
)

var errStopped = errors.New("the zone has stopped")

// host is the goroutine that owns a zone.
type host struct {
	world *World
	id    wire.ZoneID
	zone  *game.Zone
	seats seating

	orders  chan Order
	errands chan func()
	stopped chan struct{}
	cancels []func() // of its subscriptions
	topics  map[wire.Topic]bus.Topic[wire.ZoneEvent]
}

// newHost listens on the bus at once, so that nothing is lost before Serve.
func newHost(w *World, id wire.ZoneID, zone *game.Zone) *host {
	b := w.cfg.Bus
	h := &host{
		world: w, id: id, zone: zone, seats: newSeating(b),
		orders:  make(chan Order, orderQueue),
		errands: make(chan func()),
		stopped: make(chan struct{}),
		topics:  map[wire.Topic]bus.Topic[wire.ZoneEvent]{},
	}
	for _, topic := range wire.Topics() {
		h.topics[topic] = Events(b, id, topic)
	}
	h.cancels = []func(){
		Orders(b, id).Subscribe(func(order Order) {
			select {
			case h.orders <- order:
			default:
			}
		}),
		arrivals(b, id).Serve(errand(h, h.arrive)),
		partings(b, id).Serve(errand(h, h.part)),
	}
	return h
}

// errand makes a function that runs on the host's goroutine callable from any.
func errand[Q, A any](h *host, do func(Q) A) func(context.Context, Q) (A, error) {
	return func(ctx context.Context, question Q) (answer A, err error) {
		done := make(chan struct{})
		select {
		case h.errands <- func() { defer close(done); answer = do(question) }:
			<-done
			return answer, nil
		case <-h.stopped:
			return answer, errStopped
		case <-ctx.Done():
			return answer, ctx.Err()
		}
	}
}

func (h *host) String() string { return "zone " + h.id.String() }

// Serve runs the zone until it is unloaded or ctx is cancelled.
func (h *host) Serve(ctx context.Context) error {
	// One ticker steps the zone while it has players, and otherwise waits to
	// unload it, so an empty zone costs nothing.
	clock, stepping := time.NewTicker(unloadAfter), false
	defer clock.Stop()
	for {
		select {
		case order := <-h.orders:
			h.obey(order)
		case do := <-h.errands:
			do()
		case <-clock.C:
			if stepping {
				h.carryOut(h.zone.Step())
				h.seats.sendDue(h.zone)
			} else if h.world.retire(h.id) {
				return h.stop()
			}
		case <-ctx.Done():
			return h.stop()
		}
		if occupied := h.seats.occupied(); occupied != stepping {
			if stepping = occupied; stepping {
				clock.Reset(wire.TickLength)
			} else {
				clock.Reset(unloadAfter)
			}
		}
	}
}

func (h *host) stop() error {
	for _, cancel := range h.cancels {
		cancel()
	}
	close(h.stopped)
	return suture.ErrDoNotRestart
}

func (h *host) obey(order Order) {
	if s := h.seats.byLink[order.Link]; s != nil {
		h.apply(game.Input{Kind: game.Act, Who: s.character, Intent: order.Intent})
	}
}

func (h *host) arrive(a arrival) wire.Done {
	h.seats.take(a.Character.ID, a.Link)
	h.apply(game.Input{Kind: game.Join, Who: a.Character.ID, Character: &a.Character})
	return wire.Done{}
}

func (h *host) part(p parting) wire.Done {
	if s := h.seats.byLink[p.Link]; s != nil {
		h.seats.unlink(s)
		kind := game.Drop
		if p.Quit {
			kind = game.Quit
		}
		h.apply(game.Input{Kind: kind, Who: s.character})
	}
	return wire.Done{}
}

func (h *host) apply(in game.Input) { h.carryOut(h.zone.Apply(in)) }

// carryOut passes on what the zone has to say.
func (h *host) carryOut(out *game.Output) {
	h.seats.note(out, h.zone)
	for i := range out.Events {
		if topic := h.topics[out.Events[i].Topic]; topic.Wanted() {
			topic.Publish(out.Events[i])
		}
	}
	for _, character := range out.Left {
		h.seats.free(character.ID)
		h.world.vacate(character.ID)
	}
}
