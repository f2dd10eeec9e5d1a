// Package runclock is a clock that stands still while the process does: under
// SIGSTOP or a debugger, or in a frozen container or virtual machine. Every limit
// on how long someone else may take is measured by it, so that the server's own
// pause is charged to nobody. Leases are not, since other nodes go on meanwhile.
//
// A pause befalls the whole process, so there is one clock. Until Start it keeps
// ordinary time.
package runclock

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/server/internal/beat"
)

// The process proves that it runs every pulseEvery. Of a longer gap between two
// pulses, only maxGap counts.
const (
	pulseEvery = 250 * time.Millisecond
	maxGap     = time.Second
	// worthLogging is the shortest pause that is logged.
	worthLogging = 2 * time.Second
)

// pulse is the last proof that the process ran.
type pulse struct {
	at     time.Time     // zero while nothing takes the pulse
	paused time.Duration // in all, before then
}

// pausedBy includes a pause that has just ended, so that whoever wakes first from
// it, ahead of the next pulse, is not misled.
func (p *pulse) pausedBy(now time.Time) time.Duration {
	switch {
	case p == nil:
		return 0
	case p.at.IsZero():
		return p.paused
	}
	return p.paused + max(0, now.Sub(p.at)-maxGap)
}

var (
	last atomic.Pointer[pulse]

	mu      sync.Mutex // makes pulses take turns
	started int        // calls of Start that have not been stopped
)

// Start has pauses noticed, and logged, until stop is called.
func Start(log *slog.Logger) (stop func()) {
	takePulse(+1)
	ctx, cancel := context.WithCancel(context.Background())
	var pulsing sync.WaitGroup
	pulsing.Go(func() {
		for range beat.Every(ctx, pulseEvery) {
			if gap := takePulse(0); gap >= worthLogging {
				log.Warn("the process stood still; no player is charged for that time", "for", gap.Round(time.Second))
			}
		}
	})
	return func() {
		cancel()
		pulsing.Wait()
		takePulse(-1)
	}
}

// takePulse changes the count of starts, and returns the time since the last pulse.
func takePulse(starts int) (gap time.Duration) {
	mu.Lock()
	defer mu.Unlock()
	before, now := last.Load(), time.Now()
	if started > 0 {
		gap = now.Sub(before.at)
	}
	next := &pulse{paused: before.pausedBy(now)}
	started += starts
	if started > 0 {
		next.at = now
	}
	last.Store(next)
	return gap
}

// Time is a moment on this clock. It cannot be mixed up with one on the wall's.
type Time struct{ at time.Time }

// Now reads the clock.
func Now() Time {
	now := time.Now()
	return Time{now.Add(-last.Load().pausedBy(now))}
}

// Add returns the moment by which the process will have run for d more.
func (t Time) Add(d time.Duration) Time { return Time{t.at.Add(d)} }

// Since is how long the process has run since t.
func Since(t Time) time.Duration { return Now().at.Sub(t.at) }

// Until is how long the process has yet to run before t.
func Until(t Time) time.Duration { return t.at.Sub(Now().at) }
