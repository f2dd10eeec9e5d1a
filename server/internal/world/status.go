package world

import (
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Meter hears how the world is doing. Its methods are called on the zones'
// goroutines, and must not block.
type Meter interface {
	// Stepped is the time that one step took, with the views that it sent.
	Stepped(time.Duration)
	// Saved is the time from a change until the store had it.
	Saved(time.Duration)
	// Ran counts one effect of one cast.
	Ran(game.EffectRun)
}

type noMeter struct{}

func (noMeter) Stepped(time.Duration) {}
func (noMeter) Saved(time.Duration)   {}
func (noMeter) Ran(game.EffectRun)    {}

// ZoneStatus is how one zone is doing.
type ZoneStatus struct {
	ID                wire.ZoneID
	Players, Entities int
	Step              time.Duration // a moving average
	Unsaved           time.Duration // the age of its oldest change that the store lacks
}

// gauges is what others may read of a host without waiting for it.
type gauges struct {
	players, entities atomic.Int64
	step              atomic.Int64
	unsavedSince      atomic.Pointer[time.Time]
}

// Zones lists the zones that this server runs, by address.
func (w *World) Zones() []ZoneStatus {
	var list []ZoneStatus
	for _, h := range w.loaded() {
		g := &h.gauges
		status := ZoneStatus{ID: h.id, Players: int(g.players.Load()), Entities: int(g.entities.Load()), Step: time.Duration(g.step.Load())}
		if since := g.unsavedSince.Load(); since != nil {
			status.Unsaved = time.Since(*since)
		}
		list = append(list, status)
	}
	return list
}

func (w *World) loaded() []*host {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.SortedFunc(maps.Values(w.hosts), func(a, b *host) int { return a.id.Compare(b.id) })
}

// measure takes note of a step that began at some time.
func (h *host) measure(began time.Time) {
	took, g := time.Since(began), &h.gauges
	h.world.cfg.Meter.Stepped(took)
	g.step.Add((int64(took) - g.step.Load()) / 16)
	g.entities.Store(int64(h.zone.Entities()))
}
