// Package session is the server's end of each client's Link. A door opens a
// Session with the identity that it has proven, and from then on everything
// that the client asks is done as that identity. Sessions are the same whatever
// the door.
//
// A new kind of request is a line in request.go, and a method in a file of its own.
package session

import (
	"context"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/guestlist"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/people"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// How many lines the doings of players may add to the log.
const activityLogsPerSecond, noteBurst = 1, 200

// Config is what a Hub is made of.
type Config struct {
	World      *world.World
	Store      *store.Store
	Accounts   *account.Registry
	Social     *social.Service
	Admin      *admin.Service
	People     *people.Service
	Runs       *realm.Service
	Recordings *recording.Service
	Meter      *meter.Meter
	Log        *slog.Logger

	Events         func(hook.Event) // never blocks; nil if nobody subscribes
	CharacterQuota *gate.Quota      // of new characters; may be nil
	MaxIdle        time.Duration    // for a player in the world; zero is no limit
}

// Identity is what a door knows of a client.
type Identity struct {
	User string // the name asked for; any text at all
	Key  string // the fingerprint of a key that the client has proven, or empty
	Addr netip.Addr

	Label       string // what the client is, in a few printable words, for the list of keys
	UnusableKey bool   // it has no Key because the door could not check what it offered
}

// Hub holds the open sessions.
type Hub struct {
	cfg     Config
	faults  rate.Sometimes // keeps a broken store from flooding the log
	notes   *rate.Limiter  // and likewise strangers
	exports *gate.Quota
	left    chan struct{} // rings when a session closes

	mu        sync.Mutex
	sessions  map[*Session]struct{}
	endReason *wire.Farewell
}

// Title is the name of the game that the hub's sessions play.
func (h *Hub) Title() string { return h.cfg.World.Pack().Title() }

// Words is the vocabulary of the pack in use.
func (h *Hub) Words() *wire.Vocabulary { return h.cfg.World.Pack().Words() }

// NewHub returns a hub with no sessions.
func NewHub(cfg Config) *Hub {
	h := &Hub{
		cfg:      cfg,
		faults:   rate.Sometimes{First: 20, Interval: time.Second},
		notes:    rate.NewLimiter(activityLogsPerSecond, noteBurst),
		left:     make(chan struct{}, 1),
		exports:  gate.NewQuota(exportBurst, exportEvery),
		sessions: map[*Session]struct{}{},
	}
	cfg.People.Follow(h.followChange)
	return h
}

// Open starts a session, which the caller must Close.
func (h *Hub) Open(identity Identity) *Session {
	s := &Session{
		hub: h, identity: identity,
		updates:  newUpdateQueue(),
		recorder: h.cfg.Recordings.NewRecorder(),
		intents:  rate.NewLimiter(intentsPerSecond, intentBurst),
		requests: rate.NewLimiter(requestsPerSecond, requestBurst),
		starts:   rate.NewLimiter(rate.Every(startEvery), startBurst),
	}
	s.expelled, s.markExpelled = context.WithCancel(context.Background())
	s.conn = h.cfg.World.Dial(worldClient{s})
	s.ticket = guestlist.NewTicket(h.cfg.Store, identity.Key, s.staff)
	s.admin = h.cfg.Admin.OpenSession(identity.Key, identity.Addr, adminClient{s})
	s.idle.start(h.idleCheckEvery(), s.checkIdle)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sessions[s] = struct{}{}
	if h.endReason != nil {
		s.updates.End(h.endReason)
	}
	return s
}

// Warn tells those who are playing something, and waits until they have all
// left or ctx ends.
func (h *Hub) Warn(ctx context.Context, text string) {
	h.each(func(s *Session) { s.tell(text) })
	h.awaitNone(ctx, (*Session).playing)
}

// EndAll ends every session, and any that is opened later. It waits until their
// doors have closed them or ctx ends.
func (h *Hub) EndAll(ctx context.Context, reason string) {
	farewell := &wire.Farewell{Reason: reason, Passing: true}
	h.mu.Lock()
	h.endReason = farewell
	h.mu.Unlock()
	h.each(func(s *Session) { s.updates.End(farewell) })
	h.awaitNone(ctx, func(*Session) bool { return true })
}

// awaitNone waits until no open session meets a condition.
func (h *Hub) awaitNone(ctx context.Context, meets func(*Session) bool) {
	for {
		some := false
		h.each(func(s *Session) { some = some || meets(s) })
		if !some {
			return
		}
		select {
		case <-h.left:
		case <-ctx.Done():
			return
		}
	}
}

// each calls do, which must not block, for every session.
func (h *Hub) each(do func(*Session)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.sessions {
		do(s)
	}
}

func (h *Hub) forget(s *Session) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.sessions, s)
	select {
	case h.left <- struct{}{}:
	default:
	}
}

// logActivity logs what a player has done, unless too many have been doing it.
func (h *Hub) logActivity(msg string, args ...any) {
	if h.notes.Allow() {
		h.cfg.Log.Info(msg, args...)
	}
}

// logFailure logs a failure that is no player's doing.
func (h *Hub) logFailure(doing string, err error) {
	h.faults.Do(func() { h.cfg.Log.Error("a request failed", "request", doing, "error", err) })
}
