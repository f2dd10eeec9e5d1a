package session

import (
	"context"
	"sync"

	"example.com/undercroft/game/wire"
)

// maxEvents is how many events wait for a slow client. Past that the oldest
// go, so that a client that catches up resumes at the present.
const maxEvents = 128

// mailbox stands between the zones and one client, so that nobody waits for a
// player. It has one slot for the newest view and a bounded queue of events.
type mailbox struct {
	arrived chan struct{}

	mu       sync.Mutex
	update   wire.Update
	farewell *wire.Farewell
}

func newMailbox() *mailbox { return &mailbox{arrived: make(chan struct{}, 1)} }

// Deliver never blocks.
func (m *mailbox) Deliver(update wire.Update) {
	m.mu.Lock()
	if update.View != nil {
		m.update.View = update.View
	}
	m.update.Events = append(m.update.Events, update.Events...)
	if extra := len(m.update.Events) - maxEvents; extra > 0 {
		m.update.Events = m.update.Events[extra:]
	}
	m.mu.Unlock()
	m.ring()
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
		case update.View != nil || len(update.Events) > 0:
			return update, nil
		}
		select {
		case <-m.arrived:
		case <-ctx.Done():
			return wire.Update{}, ctx.Err()
		}
	}
}
