package session

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/world"
)

const (
	// Intents past these limits are dropped. A key held at 100 Hz is within them.
	intentsPerSecond = 120
	intentBurst      = 60
)

// Session is one client's link. It implements tui.Link.
type Session struct {
	hub      *Hub
	identity Identity
	line     *world.Line
	mail     *mailbox
	intents  *rate.Limiter

	census atomic.Int64 // as last told

	mu     sync.Mutex // makes requests take turns
	closed bool
}

// Send passes an intent to the character's zone.
func (s *Session) Send(intent wire.Intent) {
	if s.intents.Allow() {
		s.line.Send(intent)
	}
}

// Next waits for a new view or new events.
func (s *Session) Next(ctx context.Context) (wire.Update, error) { return s.mail.take(ctx) }

// count tells a player how many are online, if that is news.
func (s *Session) count(online int) {
	if _, playing := s.line.Zone(); playing && s.census.Swap(int64(online)) != int64(online) {
		s.mail.Deliver(wire.Update{Events: []wire.Event{wire.Census{Online: online}}})
	}
}

// Request answers a client's question.
func (s *Session) Request(ctx context.Context, request wire.Request) (wire.Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, &wire.Refusal{Reason: "The link has closed."}
	}
	switch r := request.(type) {
	case wire.Hello:
		return s.greet(ctx)
	case wire.Create:
		return wire.Done{}, s.create(ctx, r.Name)
	case wire.Who:
		players, err := s.hub.cfg.Store.Online(ctx)
		return wire.Roll{Players: players}, err
	case wire.Leave:
		s.line.Part(true)
		return &wire.Farewell{Reason: "You climb back to the daylight. Come again!"}, nil
	}
	return nil, &wire.Refusal{Reason: "The server does not know that request."}
}

// Close ends the session. Unless the client has asked to leave, that counts as
// a dropped link.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.line.Close()
	s.hub.forget(s)
	s.mail.End(&wire.Farewell{Reason: "The link has closed."})
}
