package session

import (
	"sync"
	"time"
)

// forgetAfter frees a stopwatch whose intent was lost, as one on the stairs may be.
const forgetAfter = 5 * time.Second

// stopwatch times one intent at a time, until its answer goes to the client.
type stopwatch struct {
	mu    sync.Mutex
	seq   uint32 // zero if it is not running
	since time.Time
}

func (w *stopwatch) start(seq uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if now := time.Now(); w.seq == 0 || now.Sub(w.since) > forgetAfter {
		w.seq, w.since = seq, now
	}
}

// stop reports the time taken, if a view that has answered so far ends the wait.
func (w *stopwatch) stop(answered uint32) (time.Duration, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.seq == 0 || answered < w.seq {
		return 0, false
	}
	w.seq = 0
	return time.Since(w.since), true
}
