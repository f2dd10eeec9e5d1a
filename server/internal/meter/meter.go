// Package meter is the one place where a server counts how it is doing: steps,
// saves, effects, answers to keys, traffic and connections. Counting is a few
// atomic additions, so it is fit for a zone's goroutine. Readers get the totals
// since the start, or a sample for each second of the last few minutes.
package meter

import (
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/game"
)

// Meter counts for one process. It implements world.Meter, and is safe for
// concurrent use.
type Meter struct {
	started                   time.Time
	step, saveLag, keyToFrame histogram
	sent, received            atomic.Uint64
	accepted, closed          atomic.Uint64
	effects                   map[string]*effectCount // the map itself never changes
	lostLogLines              func() uint64           // may be nil

	mu      sync.Mutex
	history []Sample
}

type effectCount struct{ runs, targets atomic.Uint64 }

// New returns a meter that reads zero.
func New() *Meter {
	m := &Meter{started: time.Now(), effects: map[string]*effectCount{}}
	m.AddEffectKinds(game.EffectKinds())
	return m
}

// AddEffectKinds has the meter count some kinds. Call it before anything is counted.
func (m *Meter) AddEffectKinds(kinds []string) {
	for _, kind := range kinds {
		m.effects[kind] = new(effectCount)
	}
}

// WatchLog has the totals ask lost, which may be nil, how many lines the log has
// dropped. Call it before anyone reads the meter.
func (m *Meter) WatchLog(lost func() uint64) { m.lostLogLines = lost }

// Stepped counts one step of one zone.
func (m *Meter) Stepped(took time.Duration) { m.step.add(took) }

// Saved counts the time from a change until the store had it.
func (m *Meter) Saved(lag time.Duration) { m.saveLag.add(lag) }

// Answered counts the time from a player's intent until their client took the
// view that answers it, to draw.
func (m *Meter) Answered(took time.Duration) { m.keyToFrame.add(took) }

// Ran counts one effect of one cast.
func (m *Meter) Ran(run game.EffectRun) {
	if count := m.effects[run.Kind]; count != nil {
		count.runs.Add(1)
		count.targets.Add(uint64(run.Targets))
	}
}

// Totals is all that has been counted since the start, and how the process stands.
type Totals struct {
	Uptime                    time.Duration
	Step, SaveLag, KeyToFrame Histogram
	Sent, Received            uint64 // bytes
	Accepted                  uint64 // connections, ever
	Connections               int    // open now
	Goroutines                int
	LostLogLines              uint64
	Memory                    uint64            // bytes that Go holds from the system
	Effects                   map[string]Effect // of every kind, run or not
}

// Effect is how much one kind of effect has been used.
type Effect struct{ Runs, Targets uint64 }

// Totals reads the meter. It stops nothing to do so.
func (m *Meter) Totals() Totals {
	closed := m.closed.Load() // first, so that it cannot exceed accepted
	t := Totals{
		Uptime: time.Since(m.started),
		Step:   m.step.read(), SaveLag: m.saveLag.read(), KeyToFrame: m.keyToFrame.read(),
		Sent: m.sent.Load(), Received: m.received.Load(), Accepted: m.accepted.Load(),
		Goroutines: runtime.NumGoroutine(), Memory: memory(),
		Effects: make(map[string]Effect, len(m.effects)),
	}
	t.Connections = int(t.Accepted - closed)
	if m.lostLogLines != nil {
		t.LostLogLines = m.lostLogLines()
	}
	for kind, count := range m.effects {
		t.Effects[kind] = Effect{count.runs.Load(), count.targets.Load()}
	}
	return t
}

func memory() uint64 {
	read := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(read)
	return read[0].Value.Uint64() - read[1].Value.Uint64()
}
