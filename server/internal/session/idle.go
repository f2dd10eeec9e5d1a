package session

import (
	"fmt"
	"io"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
)

const (
	// titleIdle is how long a client outside the world may do nothing.
	titleIdle = 2 * time.Minute
	// challengeIdle takes its place for a stranger who may be a scanner.
	challengeIdle = 12 * time.Second
	// idleNotice is how long before the end a player is warned, if the limit is long enough.
	idleNotice = 5 * time.Minute
)

// idleTimer is what a session knows of its client's silence.
type idleTimer struct {
	mu         sync.Mutex
	since      runclock.Time
	warned     bool
	challenged bool        // a challenge has had no answer
	timer      *time.Timer // nil once the session has closed
}

// Keyboard returns keys, with whatever is read from it counting as a sign of
// life: someone who types a name or reads their bag sends the server nothing else.
func (s *Session) Keyboard(keys io.Reader) io.Reader { return keyboard{keys, s} }

type keyboard struct {
	keys io.Reader
	s    *Session
}

func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.keys.Read(p)
	if n > 0 {
		k.s.CancelChallenge()
		k.s.idle.touch()
	}
	return n, err
}

// Challenge is for a client that looks like a scanner. Unless it has an account,
// it is warned and then closed within seconds, if no key has come by then.
func (s *Session) Challenge() {
	s.idle.mu.Lock()
	defer s.idle.mu.Unlock()
	s.idle.challenged = true
	if s.idle.timer != nil {
		s.idle.timer.Reset(0)
	}
}

// CancelChallenge withdraws a challenge.
func (s *Session) CancelChallenge() {
	s.idle.mu.Lock()
	defer s.idle.mu.Unlock()
	s.idle.challenged = false
}

func (i *idleTimer) touch() {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.since, i.warned = runclock.Now(), false
}

// start has check called after a while, and then after whatever time it returns.
func (i *idleTimer) start(first time.Duration, check func() time.Duration) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.since = runclock.Now()
	i.timer = time.AfterFunc(first, func() {
		i.mu.Lock()
		defer i.mu.Unlock()
		if i.timer != nil {
			i.timer.Reset(check())
		}
	})
}

func (i *idleTimer) stop() {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.timer != nil {
		i.timer.Stop()
		i.timer = nil
	}
}

// idleCheckEvery is the longest between two looks at a session, whose limit
// changes as it enters and leaves the world.
func (h *Hub) idleCheckEvery() time.Duration {
	if h.cfg.MaxIdle > 0 {
		return min(titleIdle, h.cfg.MaxIdle/2)
	}
	return titleIdle
}

// checkIdle warns or ends a session that has been silent, and returns when to
// look again. Staff may leave a console open. The caller holds s.idle.mu.
func (s *Session) checkIdle() time.Duration {
	limit, notice, again := titleIdle, time.Duration(0), s.hub.idleCheckEvery()
	advice := ""
	if s.playing() || s.onlooking.Load() {
		limit = s.hub.cfg.MaxIdle
		notice = min(idleNotice, limit/2)
	} else if s.idle.challenged && s.account() == 0 {
		limit, notice = challengeIdle, challengeIdle*2/3
		advice = " To play, connect again and press a key."
	}
	switch left := limit - runclock.Since(s.idle.since); {
	case limit == 0:
	case left > notice:
		return min(again, left-notice)
	case s.staff():
	case left > 0:
		if !s.idle.warned {
			s.idle.warned = true
			s.tell(fmt.Sprintf("Are you there? Press a key within %s to stay.", inWords(notice)))
		}
		return min(again, left)
	default:
		s.updates.End(&wire.Farewell{Reason: fmt.Sprintf("You were idle for %s, so the link has been closed.%s", inWords(limit), advice)})
	}
	return again
}

func (s *Session) staff() bool { return s.admin.Credentials().Role != wire.NoRole }

func inWords(d time.Duration) string {
	if d < 2*time.Minute {
		return d.Round(time.Second).String()
	}
	return fmt.Sprintf("%d minutes", d.Round(time.Minute)/time.Minute)
}
