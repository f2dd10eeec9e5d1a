package world

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
)

// Virtual is a World whose time passes only in Step. It has the same hosts,
// connections and save queues, but no goroutines: it and its connections must all be used
// from one, and then the same seed and intents always give the same play.
type Virtual struct {
	*World
	hosts   []virtualHost // in the order in which the zones were loaded
	backlog backlog
}

// virtualHost is a host's place in the round.
type virtualHost struct {
	*host
	idle wire.Tick
}

// NewVirtual returns a virtual world with no zone loaded. The caller must Close it.
func NewVirtual(cfg Config) *Virtual {
	cfg.Luck = rand.New(rand.NewPCG(cfg.Seed, 0)).Uint64
	v := &Virtual{World: New(cfg)}
	v.virtual, v.storeJobs = v, &v.backlog
	return v
}

// Step has each zone in turn apply the intents sent to it and take one step.
// Saves and hand-overs are then settled, so they take no game time. It fails if
// a zone has panicked; the log has the cause.
func (v *Virtual) Step() error {
	for i := range v.hosts {
		h := &v.hosts[i]
		for len(h.commands) > 0 {
			h.runRecovering(func() { h.handleCommand(<-h.commands) })
		}
		h.idle++
		if h.players.occupied() || !h.saves.idle() {
			h.idle = 0
			h.runRecovering(h.step)
		}
		if len(h.culprits) > 0 {
			return fmt.Errorf("zone %v: %w", h.id, h.culprits[0])
		}
		if len(h.faults) > 0 {
			return fmt.Errorf("zone %v: %w", h.id, errFault)
		}
	}
	v.backlog.runAll()
	v.hosts = slices.DeleteFunc(v.hosts, func(h virtualHost) bool {
		if h.idle < wire.Ticks(h.idleLimit()) {
			return false
		}
		h.stop()
		return true
	})
	return nil
}

// Close stops every zone, and saves everyone in them.
func (v *Virtual) Close() error {
	v.backlog.runAll()
	for _, h := range v.hosts {
		h.stop()
	}
	return v.World.Close()
}

// backlog is one lane for all that would otherwise run on other goroutines.
type backlog struct {
	jobs       []storeJob
	background []func()
}

func (b *backlog) runAll() {
	b.drain()
	for len(b.background) > 0 {
		next := b.background[0]
		b.background = b.background[1:]
		next()
		b.drain()
	}
}

func (b *backlog) drain() {
	for len(b.jobs) > 0 {
		next := b.jobs[0]
		b.jobs = b.jobs[1:]
		next(context.Background())
	}
}

func (b *backlog) TrySend(_ wire.ZoneID, job storeJob) error {
	b.jobs = append(b.jobs, job)
	return nil
}

// Send runs the lane to its end, since the sender may wait for the job.
func (b *backlog) Send(_ context.Context, _ wire.ZoneID, job storeJob) error {
	b.jobs = append(b.jobs, job)
	b.drain()
	return nil
}

func (b *backlog) Close(context.Context) error {
	b.runAll()
	return nil
}

// What follows is all that a world does differently when it is virtual.

// launch starts serving a zone.
func (w *World) launch(h *host) {
	if v := w.virtual; v != nil {
		v.hosts = append(v.hosts, virtualHost{host: h})
	} else {
		w.running.Go(h.serve)
	}
}

// background runs work that must not be done on a zone's goroutine.
func (w *World) background(work func()) {
	if v := w.virtual; v != nil {
		v.backlog.background = append(v.backlog.background, work)
	} else {
		go work()
	}
}

// today is the UTC day. A virtual world stays in one, so that its play does not depend on the date.
func (w *World) today() wire.Day {
	if w.virtual != nil {
		return 1
	}
	return dayOf(time.Now())
}
