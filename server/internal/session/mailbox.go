package session

import (
	"context"
	"slices"
	"sync"

	"example.com/undercroft/game/wire"
)

// maxEvents is how many events wait for a slow client. Past that the oldest
// go, so that a client that catches up resumes at the present. Text goes first,
// because the rest, such as a change of party, is not sent again.
const maxEvents = 128

// mailbox stands between the zones and one client, so that nobody waits for a
// player. It has one slot for the newest view, one for the newest that is
// watched, and a bounded queue of events.
type mailbox struct {
	arrived chan struct{}

	mu       sync.Mutex
	update   wire.Update
	farewell *wire.Farewell
}

func newMailbox() *mailbox { return &mailbox{arrived: make(chan struct{}, 1)} }

// Deliver never blocks.
func (m *mailbox) Deliver(update wire.Update) {
	m.leave(update)
	m.ring()
}

// leave is Deliver for what can wait until the next delivery or reminder.
func (m *mailbox) leave(update wire.Update) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if update.View != nil {
		m.update.View = update.View
	}
	if update.Watched != nil {
		m.update.Watched = update.Watched
	}
	for _, event := range update.Events {
		if _, ended := event.(wire.WatchEnded); ended {
			m.update.Watched = nil
		}
	}
	m.update.Events = shed(append(m.update.Events, update.Events...))
}

// remind wakes the client if events are still waiting.
func (m *mailbox) remind() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.update.Events) > 0 {
		m.ring()
	}
}

// shed brings a queue down to maxEvents.
func shed(events []wire.Event) []wire.Event {
	extra := len(events) - maxEvents
	if extra <= 0 {
		return events
	}
	events = slices.DeleteFunc(events, func(event wire.Event) bool {
		switch event.(type) {
		case wire.Line, wire.Chat, wire.ZoneEvent:
			extra--
			return extra >= 0
		}
		return false
	})
	return events[max(0, extra):]
}

// dropWatched forgets a watched view that the client no longer wants.
func (m *mailbox) dropWatched() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.update.Watched = nil
}

// End makes every later take fail. The first reason given stands.
func (m *mailbox) End(farewell *wire.Farewell) {
	m.mu.Lock()
	if m.farewell == nil {
		m.farewell = farewell
	}
	m.mu.Unlock()
	m.ring()
}

// ended returns the reason for the end, or nil.
func (m *mailbox) ended() *wire.Farewell {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.farewell
}

func (m *mailbox) ring() {
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}

// take waits for mail.
func (m *mailbox) take(ctx context.Context) (wire.Update, error) {
	for {
		m.mu.Lock()
		update, farewell := m.update, m.farewell
		m.update = wire.Update{}
		m.mu.Unlock()
		switch {
		case farewell != nil:
			return wire.Update{}, farewell
		case update.View != nil || update.Watched != nil || len(update.Events) > 0:
			return update, nil
		}
		select {
		case <-m.arrived:
		case <-ctx.Done():
			return wire.Update{}, ctx.Err()
		}
	}
}
