// Package world runs the zones. Each has one goroutine, its host, which alone
// touches the zone. A client reaches its character through a Conn, over the bus.
//
// The store says where every character is: its row names the one zone that may
// admit and save it. Logging in, taking the stairs and recovering from a failed
// zone are therefore one procedure: make the row name a zone, load that zone if
// need be, and ask it to admit the character.
package world

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/ecs/lanes"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/turns"
)

// storeTimeout bounds each use of the store. A client's context never does,
// because it is cancelled exactly when the last save is needed.
const storeTimeout = 10 * time.Second

// Store is where zones and characters are owned and kept.
type Store interface {
	ClaimZone(context.Context, wire.ZoneID) (store.Lease, error)
	ReleaseZone(context.Context, store.Lease) error
	Place(context.Context, wire.CharacterID, func(store.Occupancy) wire.ZoneID) (wire.ZoneID, error)
	Held(context.Context, wire.CharacterID, wire.ZoneID) (game.Character, int64, error)
	Commit(context.Context, store.Batch) error
	Letters(context.Context, wire.CharacterID) ([]game.Letter, error)
	Parcels() store.Parcels
	RunState(context.Context, wire.RunID) (*game.Run, error)
	CloseRun(context.Context, *game.Pack, wire.RunID) error
	Vacate(context.Context, store.Lease) error
	Graves() store.Graves
}

// Config is what a World is made of.
type Config struct {
	Pack    *game.Pack
	Seed    uint64 // of the campaign; a run has its own
	Store   Store
	Bus     bus.Bus
	Log     *slog.Logger
	Cluster Cluster          // nil for a server on its own
	Meter   Meter            // may be nil
	Events  func(hook.Event) // never blocks; nil if nobody subscribes
	Replays string           // the directory for replay files; without one, a panic leaves none

	// Luck seeds the dice of each zone as it is made, on any goroutine. Nil is chance.
	Luck func() uint64

	// FirstOutline is the one by which to read records that have no labels. If it
	// is empty, they are read by the pack that is running.
	FirstOutline game.Outline

	// KeepPlaces leaves players where they stand when a reload draws their floor anew.
	// Otherwise they start at its entrance.
	KeepPlaces bool

	// onInput, if set, sees each input on the zone's goroutine, so that a test can panic there.
	onInput func(wire.ZoneID, game.Input)
}

// World is all the zones that are loaded.
type World struct {
	cfg     Config
	pack    atomic.Pointer[game.Pack]
	streams *stream.Hub // carries deliveries from zones to connections
	// storeJobs carries each zone's traffic with the store, in order, so that no
	// zone waits for the disk or for another zone.
	storeJobs storeLanes
	virtual   *Virtual // nil in real time
	closing   chan struct{}
	running   sync.WaitGroup
	loading   turns.Lock // makes zones load one at a time

	mu          sync.Mutex
	hosts       map[wire.ZoneID]*host
	conns       map[*Conn]struct{}
	quarantined map[wire.ZoneID]time.Time // zones that kept failing, and until when to avoid them
}

type storeJob func(context.Context)

// storeLanes runs each zone's jobs in order.
type storeLanes interface {
	TrySend(wire.ZoneID, storeJob) error
	Send(context.Context, wire.ZoneID, storeJob) error
	Close(context.Context) error
}

// New returns a world with no zone loaded. The caller must Close it.
func New(cfg Config) *World {
	if cfg.Meter == nil {
		cfg.Meter = noMeter{}
	}
	if cfg.Luck == nil {
		cfg.Luck = rand.Uint64
	}
	w := &World{
		cfg: cfg, streams: stream.NewHub(cfg.Bus), closing: make(chan struct{}), loading: turns.New(),
		hosts: map[wire.ZoneID]*host{}, conns: map[*Conn]struct{}{}, quarantined: map[wire.ZoneID]time.Time{},
		storeJobs: lanes.New(lanes.Config{Queue: 1024}, func(_ wire.ZoneID, do storeJob) {
			ctx, cancel := runclock.WithTimeout(context.Background(), storeTimeout)
			defer cancel()
			do(ctx)
		}),
	}
	w.pack.Store(cfg.Pack)
	w.logWarnings(cfg.Pack)
	return w
}

// wait lets some time pass, and reports false as soon as the world is closing.
func (w *World) wait(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-w.closing:
		return false
	}
}

func (w *World) isClosing() bool {
	select {
	case <-w.closing:
		return true
	default:
		return false
	}
}

// Close stops every zone, and waits until everyone in them is saved.
func (w *World) Close() error {
	w.mu.Lock()
	close(w.closing)
	w.mu.Unlock()
	w.running.Wait()
	w.streams.Close()
	ctx, cancel := runclock.WithTimeout(context.Background(), 2*storeTimeout)
	defer cancel()
	if err := w.storeJobs.Close(ctx); err != nil {
		return fmt.Errorf("the last saves did not finish: %w", err)
	}
	return nil
}
