// Package session is the server's end of each client's Link. A door opens a
// Session with the identity that it has proven, and from then on everything
// that the client asks is done as that identity. Sessions are the same whatever
// the door.
package session

import (
	"context"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

const censusEvery = 3 * time.Second

// Config is what a Hub is made of.
type Config struct {
	Pack  *game.Pack
	World *world.World
	Store *store.Store
	Log   *slog.Logger
}

// Identity is what a door knows of a client.
type Identity struct {
	User string // the name asked for; any text at all
	Key  string // the fingerprint of a key that the client has proven, or empty
	Addr netip.Addr
}

// Hub holds the open sessions.
type Hub struct {
	cfg Config

	mu        sync.Mutex
	sessions  map[*Session]struct{}
	dismissal *wire.Farewell
}

// NewHub returns a hub with no sessions.
func NewHub(cfg Config) *Hub {
	return &Hub{cfg: cfg, sessions: map[*Session]struct{}{}}
}

// Run keeps the sessions told of how many are online, until ctx is cancelled.
func (h *Hub) Run(ctx context.Context) error {
	clock := time.NewTicker(censusEvery)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-clock.C:
			if online, err := h.cfg.Store.CountOnline(ctx); err == nil {
				h.each(func(s *Session) { s.count(online) })
			}
		}
	}
}

// Open starts a session, which the caller must Close.
func (h *Hub) Open(identity Identity) *Session {
	s := &Session{
		hub: h, identity: identity,
		mail:    newMailbox(),
		intents: rate.NewLimiter(intentsPerSecond, intentBurst),
	}
	s.line = h.cfg.World.Dial(s.mail)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sessions[s] = struct{}{}
	if h.dismissal != nil {
		s.mail.End(h.dismissal)
	}
	return s
}

// Dismiss ends every session, and any that is opened later.
func (h *Hub) Dismiss(reason string) {
	farewell := &wire.Farewell{Reason: reason}
	h.mu.Lock()
	h.dismissal = farewell
	h.mu.Unlock()
	h.each(func(s *Session) { s.mail.End(farewell) })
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
}
