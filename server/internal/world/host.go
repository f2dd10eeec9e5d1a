package world

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

const (
	// commandQueue is how many intents may wait for a zone. Past that new ones
	// are dropped, as a lost key press is better than a stalled client.
	commandQueue = 512
	// unloadAfter is how long an empty zone stays loaded.
	unloadAfter = time.Minute
)

var (
	errStopped = errors.New("the zone has stopped")
	errFault   = errors.New("the zone panicked")
	// errCulprit passes, since an extension that keeps panicking is switched off.
	errCulprit = errors.New("an extension panicked, and the zone has restarted")
)

// host is the goroutine that owns a zone.
type host struct {
	world *World
	id    wire.ZoneID
	run   hostedRun

	pack     *game.Pack    // that the zone was made from
	zone     *game.Zone    // nil once the zone is given up, while its last saves go out
	journal  *game.Journal // drives the zone
	day      wire.Day      // as the zone was last told
	faults   []time.Time   // its recent panics
	culprits culprits
	players  playerTable
	saves    saveQueue
	late     time.Duration // how long the present step waited to begin
	gauges   gauges
	surveys  stream.Source // for admins who keep looking

	commands chan *command
	calls    chan func()
	stopped  chan struct{}
	cancels  []func() // of its subscriptions; nil while it has none
	topics   map[wire.Topic]bus.Topic[wire.ZoneEvent]
}

func newHost(w *World, lease store.Lease) *host {
	h := &host{
		world: w, id: lease.Zone,
		players: newPlayerTable(w.streams.NewBatch(), w.cfg.Cluster != nil), saves: newSaveQueue(lease),
		commands: make(chan *command, commandQueue),
		calls:    make(chan func()),
		stopped:  make(chan struct{}),
		topics:   map[wire.Topic]bus.Topic[wire.ZoneEvent]{},
	}
	for _, topic := range wire.Topics() {
		h.topics[topic] = Events(w.cfg.Bus, h.id, topic)
	}
	return h
}

// build makes the zone afresh, with nobody in it.
func (h *host) build() error {
	h.pack = h.world.Pack()
	zone, err := game.NewZone(h.pack.Without(h.culprits.off()...), game.ZoneSpec{ID: h.id, Seed: h.world.cfg.Seed, Luck: h.world.cfg.Luck(), Run: h.run.Run})
	if err == nil {
		h.zone, h.journal, h.day = zone, game.NewJournal(zone), 0
		h.players.incarnation, h.players.now = rand.Uint64(), 0
		h.logMapFault()
	}
	return err
}

func (h *host) listen() {
	b := h.world.cfg.Bus
	h.cancels = []func(){
		commands(b, h.id).Subscribe(func(cmd *command) {
			select {
			case h.commands <- cmd:
			default:
			}
		}),
		enterRequests(b, h.id).Serve(h.admit),
		heartbeats(b, h.id).Serve(h.answerHeartbeat),
		adminRequests(b, h.id).Serve(h.serveAdminRequest),
		mailRequests(b, h.id).Serve(h.collectMail),
		parcelRequests(b, h.id).Serve(h.sendParcel),
		leaveRequests(b, h.id).Serve(func(ctx context.Context, req leaveRequest) (reply leaveReply, err error) {
			err = h.do(ctx, func() { reply.Lingers = h.leave(req) })
			return reply, err
		}),
	}
}

func (h *host) stopListening() {
	for _, cancel := range h.cancels {
		cancel()
	}
	h.cancels = nil
}

// do runs a function on the host's goroutine, and waits until what it has for
// other nodes is sent, or the zone has recovered from its panic.
func (h *host) do(ctx context.Context, call func()) error {
	if h.world.virtual != nil { // there is only the caller's goroutine
		return h.attempt(call)
	}
	result := make(chan error, 1)
	select {
	case h.calls <- func() { result <- h.attempt(call) }:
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
	err := h.world.storeJobs.Send(ctx, h.id, func(ctx context.Context) {
		err := errFault
		defer func() { result <- err }()
		err = work(ctx)
	})
	if err != nil {
		return err
	}
	return <-result
}

// idleLimit is how long the zone stays loaded with nobody in it.
func (h *host) idleLimit() time.Duration {
	if h.run.Run != nil {
		return unloadRunAfter
	}
	return unloadAfter
}

// serve runs the zone until it is unloaded or the world closes.
func (h *host) serve() {
	defer h.stop()
	// One ticker steps the zone while there is anything to do, and otherwise
	// waits to unload it, so an empty zone costs nothing.
	clock, busy := time.NewTicker(h.idleLimit()), false
	defer clock.Stop()
	for h.zone != nil || busy {
		select {
		case cmd := <-h.commands:
			h.runRecovering(func() { h.handleCommand(cmd) })
		case call := <-h.calls:
			call()
		case due := <-clock.C:
			if !busy {
				return
			}
			runtime.Gosched() // a timer jumps the queue for a core, and keys should come first
			h.late = time.Since(due)
			h.runRecovering(h.step)
		case <-h.world.closing:
			return
		}
		h.gauges.players.Store(int64(len(h.players.byCharacter)))
		h.runRecovering(h.syncSubscriptions)
		if was := busy; was != h.busy() {
			busy = !was
			if busy {
				clock.Reset(wire.TickLength)
			} else {
				clock.Reset(h.idleLimit())
			}
		}
	}
}

// busy reports whether there are players to serve, saves to send or a lease to wait for.
func (h *host) busy() bool {
	return h.players.occupied() || !h.saves.idle() || h.zone != nil && h.cancels == nil
}

func (h *host) stop() {
	h.stopListening()
	close(h.stopped)
	h.runRecovering(h.saveLast)
	h.world.unload(h.id)
}

func (h *host) step() {
	if h.zone != nil && h.players.occupied() && !h.paused() {
		defer h.measure(time.Now())
		if h.run.Run != nil {
			h.syncStalls()
		}
		h.syncDate()
		h.players.now++
		h.handleOutput(h.journal.Step())
		h.players.sendDue(h.zone, bystanderInterval(h.late))
		if h.players.now%autosaveEvery == 0 {
			h.saveDirty()
			if h.players.remote {
				h.dropSilent()
			}
		}
	}
	h.flush()
}

func (h *host) apply(in game.Input) { h.handleOutput(h.applyInput(in)) }

func (h *host) applyInput(in game.Input) *game.Output {
	if onInput := h.world.cfg.onInput; onInput != nil {
		onInput(h.id, in)
	}
	return h.journal.Apply(in)
}

// closeZone has the zone settle what would otherwise end with it. The caller saves.
func (h *host) closeZone() {
	if h.zone != nil {
		out := h.applyInput(game.Input{Kind: game.Close})
		h.queueSaves(out)
		h.publish(out)
	}
}

// handleOutput saves and passes on what the zone has to say.
func (h *host) handleOutput(out *game.Output) {
	changed := h.queueSaves(out)
	h.publish(out)
	if changed {
		h.flush()
	}
}

func (h *host) publish(out *game.Output) {
	h.players.queueOutput(out, h.zone)
	for _, notice := range out.Relayed {
		relays(h.world.cfg.Bus, notice.To).Publish(wire.Update{Events: wire.Events{notice.Event}})
	}
	for i := range out.Events {
		if topic := h.topics[out.Events[i].Topic]; topic.Wanted() {
			topic.Publish(out.Events[i])
		}
	}
	h.publishMilestones(out.Milestones)
	for _, run := range out.Effects {
		h.world.cfg.Meter.Ran(run)
	}
	for _, text := range out.News {
		News(h.world.cfg.Bus).Publish(wire.Chat{Channel: wire.News, Text: text})
	}
}
