package session

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/guestlist"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// Intents past these limits are dropped. A key held at 100 Hz is within them.
const (
	intentsPerSecond = 120
	intentBurst      = 60
)

// Session is one client's link. It implements tui.Link.
type Session struct {
	hub      *Hub
	identity Identity
	conn     *world.Conn
	updates  *updateQueue
	recorder *recording.Recorder
	intents  *rate.Limiter
	requests *rate.Limiter
	starts   *rate.Limiter // of runs
	idle     idleTimer
	timing   stopwatch
	reminder reminder

	roundTrip roundTripMeter
	silence   silenceWatch

	ticket       *guestlist.Ticket
	admin        *admin.Session
	expulsion    sync.Once
	expelled     context.Context
	markExpelled context.CancelFunc

	onlineTold atomic.Int64                    // as last told
	access     atomic.Pointer[access]          // nil for a stranger
	presence   atomic.Pointer[social.Presence] // nil outside the world
	evicted    atomic.Bool                     // what it came in by has been revoked
	onlooking  atomic.Bool                     // it has been shown a recording or another player, and so may be idle for longer

	mu    sync.Mutex      // makes requests take turns
	self  store.Profile   // the character being played, as it was on entering
	code  account.Code    // the last that it was given
	holds []*account.Hold // on the codes that it came in by, if it has no key

	spectator *social.Spectator // nil unless it has asked to watch from outside the world
}

// Send passes an intent to the character's zone.
func (s *Session) Send(intent wire.Intent) {
	s.idle.touch()
	s.silence.hear()
	if !s.evicted.Load() && s.intents.Allow() {
		s.timing.start(intent.Seq)
		s.conn.Send(intent)
		s.roundTrip.probeIfDue()
	}
}

// Next waits for a new view or new events.
func (s *Session) Next(ctx context.Context) (wire.Update, error) { return s.NextInto(ctx, nil) }

// NextInto is Next for a client that has a view to spare. If the update has the
// player's own view, it is that one, overwritten.
func (s *Session) NextInto(ctx context.Context, spare *wire.View) (wire.Update, error) {
	update, err := s.updates.take(ctx, spare)
	if farewell, ok := errors.AsType[*wire.Farewell](err); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		return wire.Update{}, s.withCode(ctx, farewell)
	}
	if update.View != nil {
		if took, ok := s.timing.stop(update.View.Answered); ok {
			s.hub.cfg.Meter.Answered(took)
		}
		if s.reminder.due(update.View) {
			go s.remindOfCode() // so that no view waits for the store
		}
	}
	return update, err
}

func (s *Session) playing() bool {
	_, in := s.conn.Zone()
	return in
}

// tell adds a line from the server to the player's log.
func (s *Session) tell(text string) {
	s.updates.Deliver(wire.Update{Events: []wire.Event{wire.Line{Tone: wire.System, Text: text}}})
}

// Close ends the session. Unless the client has asked to leave, that counts as
// a dropped link.
func (s *Session) Close() {
	s.idle.stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.access.Store(nil)
	s.updates.End(&wire.Farewell{Reason: "The link has closed."})
	s.conn.Close()
	s.releaseCodes()
	s.closeTicket()
	s.closePresence()
	s.closeSpectator()
	s.admin.Close()
	s.hub.forget(s)
}
