package session

import (
	"sync"
	"sync/atomic"
	"time"
)

// A link that dies without a word takes its door most of a minute to notice, and a run
// cannot wait for that. So when something happens to a delver who has sent nothing for
// quietFor, their client is pinged, and has answerWithin and its usual round trip to answer.
const (
	quietFor     = 500 * time.Millisecond
	answerWithin = time.Second
)

// silenceWatch is what a session knows of whether its link still carries anything.
type silenceWatch struct {
	ping    atomic.Pointer[func() error] // nil if the door has none
	probing atomic.Bool

	mu    sync.Mutex
	heard time.Time
}

func (w *silenceWatch) hear() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.heard = time.Now()
}

func (w *silenceWatch) quiet() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Since(w.heard) > quietFor
}

// checkSilence never blocks.
func (s *Session) checkSilence() {
	w := &s.silence
	if ping := w.ping.Load(); ping != nil && w.quiet() && !w.probing.Swap(true) {
		go s.probeSilence(*ping)
	}
}

// probeSilence has the world take the link for silent, from when an answer is overdue until one comes.
func (s *Session) probeSilence(ping func() error) {
	defer s.silence.probing.Store(false)
	answered := make(chan struct{})
	go func() {
		defer close(answered)
		for ping() != nil && s.updates.ended() == nil {
			time.Sleep(answerWithin)
		}
	}()
	overdue := time.NewTimer(answerWithin + s.roundTrip.estimate().Duration())
	defer overdue.Stop()
	select {
	case <-answered:
	case <-overdue.C:
		s.conn.SetSilent(true)
		<-answered
		s.conn.SetSilent(false)
	}
	s.silence.hear()
}
