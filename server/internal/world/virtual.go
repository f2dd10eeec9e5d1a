package world

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/undercroft/game/wire"
)

// Virtual is a World whose time passes only in Step. It has the same hosts,
// lines and save streams, but no goroutines: it and its lines must all be used
// from one, and then the same seed and intents always give the same play.
type Virtual struct {
	*World
	luck    *rand.Rand
	turns   []turn // in the order in which the zones were loaded
	backlog backlog
}

// turn is a host's place in the round.
type turn struct {
	*host
	idle wire.Tick
}

// NewVirtual returns a virtual world with no zone loaded. The caller must Close it.
func NewVirtual(cfg Config) *Virtual {
	v := &Virtual{World: New(cfg), luck: rand.New(rand.NewPCG(cfg.Seed, 0))}
	v.virtual, v.chores = v, &v.backlog
	return v
}

// Step has each zone in turn obey the intents sent to it and take one step.
// Saves and hand-overs are then settled, so they take no game time. It fails if
// a zone has panicked; the log has the cause.
func (v *Virtual) Step() error {
	for i := range v.turns {
		t := &v.turns[i]
		for len(t.orders) > 0 {
			t.guard(func() { t.obey(<-t.orders) })
		}
		if t.idle++; t.seats.occupied() || !t.stream.idle() {
			t.idle = 0
			t.guard(t.step)
		}
		if len(t.faults) > 0 {
			return fmt.Errorf("zone %v: %w", t.id, errFault)
		}
	}
	v.backlog.settle()
	v.turns = slices.DeleteFunc(v.turns, func(t turn) bool {
		if t.idle < wire.Ticks(unloadAfter) {
			return false
		}
		t.stop()
		return true
	})
	return nil
}

// Close stops every zone, and saves everyone in them.
func (v *Virtual) Close() error {
	v.backlog.settle()
	for _, t := range v.turns {
		t.stop()
	}
	return v.World.Close()
}

// backlog is one lane for all that would otherwise run on other goroutines.
type backlog struct {
	chores   []chore
	detached []func()
}

func (b *backlog) settle() {
	for b.drain(); len(b.detached) > 0; b.drain() {
		next := b.detached[0]
		b.detached = b.detached[1:]
		next()
	}
}

func (b *backlog) drain() {
	for len(b.chores) > 0 {
		next := b.chores[0]
		b.chores = b.chores[1:]
		next(context.Background())
	}
}

func (b *backlog) TrySend(_ wire.ZoneID, c chore) error {
	b.chores = append(b.chores, c)
	return nil
}

// Send runs the lane to its end, since the sender may wait for the chore.
func (b *backlog) Send(_ context.Context, _ wire.ZoneID, c chore) error {
	b.chores = append(b.chores, c)
	b.drain()
	return nil
}

func (b *backlog) Close(context.Context) error {
	b.settle()
	return nil
}

// What follows is all that a world does differently when it is virtual.

// launch starts serving a zone.
func (w *World) launch(h *host) {
	if v := w.virtual; v != nil {
		v.turns = append(v.turns, turn{host: h})
	} else {
		w.running.Go(h.run)
	}
}

// detach runs work that must not be done on a zone's goroutine.
func (w *World) detach(work func()) {
	if v := w.virtual; v != nil {
		v.backlog.detached = append(v.backlog.detached, work)
	} else {
		go work()
	}
}

// drawLuck seeds the dice of a zone that is being made.
func (w *World) drawLuck() uint64 {
	if v := w.virtual; v != nil {
		return v.luck.Uint64()
	}
	return rand.Uint64()
}
