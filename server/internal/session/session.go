package session

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/world"
)

const (
	// Intents past these limits are dropped. A key held at 100 Hz is within them.
	intentsPerSecond = 120
	intentBurst      = 60

	partTimeout = 5 * time.Second
)

// Session is one client's link. It implements tui.Link.
type Session struct {
	hub         *Hub
	identity    Identity
	link        world.LinkID
	mail        *mailbox
	intents     *rate.Limiter
	unsubscribe func()

	route  atomic.Pointer[route] // nil until the first view
	census atomic.Int64          // as last told

	mu        sync.Mutex // makes requests take turns
	character *game.Character
	closed    bool
}

// route is where intents go: the zone that the last view came from.
type route struct {
	zone   wire.ZoneID
	orders bus.Topic[world.Order]
}

// Send passes an intent to the character's zone.
func (s *Session) Send(intent wire.Intent) {
	if r := s.route.Load(); r != nil && s.intents.Allow() {
		r.orders.Publish(world.Order{Link: s.link, Intent: intent})
	}
}

// Next waits for a new view or new events.
func (s *Session) Next(ctx context.Context) (wire.Update, error) { return s.mail.take(ctx) }

func (s *Session) receive(d world.Delivery) {
	if d.Farewell != nil {
		s.mail.end(d.Farewell)
		return
	}
	if r := s.route.Load(); d.View != nil && (r == nil || r.zone != d.View.Zone) {
		s.route.Store(&route{d.View.Zone, world.Orders(s.hub.cfg.Bus, d.View.Zone)})
	}
	s.mail.put(d.Update)
}

// count tells a player how many are online, if that is news.
func (s *Session) count(online int) {
	if s.route.Load() != nil && s.census.Swap(int64(online)) != int64(online) {
		s.mail.put(wire.Update{Events: []wire.Event{wire.Census{Online: online}}})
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
		return s.greet(), nil
	case wire.Create:
		return wire.Done{}, s.create(ctx, r.Name)
	case wire.Who:
		return s.who(), nil
	case wire.Leave:
		s.part(true)
		return &wire.Farewell{Reason: "You climb back to the daylight. Come again!"}, nil
	}
	return nil, &wire.Refusal{Reason: "The server does not know that request."}
}

func (s *Session) who() wire.Roll {
	players := s.hub.cfg.World.Roll()
	slices.SortFunc(players, func(a, b wire.Listing) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return wire.Roll{Players: players}
}

// part lets go of the character. It has a context of its own, because the
// client's is cancelled exactly when this is needed.
func (s *Session) part(quit bool) {
	if s.character == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), partTimeout)
	defer cancel()
	if err := s.hub.cfg.World.Part(ctx, s.link, s.character.ID, quit); err != nil {
		s.hub.cfg.Log.Warn("a zone was not told that a player left", "name", s.character.Name, "error", err)
	}
	s.hub.release(s.character.Name)
	s.character = nil
}

// Close ends the session. Unless the client has asked to leave, that counts as
// a dropped link.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.part(false)
	s.unsubscribe()
	s.hub.forget(s)
	s.mail.end(&wire.Farewell{Reason: "The link has closed."})
}
