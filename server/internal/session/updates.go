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

// updateQueue stands between the zones and one client, so that nobody waits for a
// player. It has one slot for the newest view, one for the newest that is
// watched, and a bounded queue of events.
type updateQueue struct {
	arrived chan struct{}

	mu           sync.Mutex
	own, watched viewSlot
	events       wire.Events
	farewell     *wire.Farewell
}

// viewSlot holds a copy of the newest view, since one that is delivered is only lent.
type viewSlot struct {
	view   *wire.View // nil before the first
	unread bool
}

func (s *viewSlot) put(view *wire.View) {
	if view == nil {
		return
	}
	if s.view == nil {
		s.view = new(wire.View)
	}
	s.view.CopyFrom(view)
	s.unread = true
}

// take copies an unread view into the given one, or else into a new one. It
// returns nil if there is none.
func (s *viewSlot) take(into *wire.View) *wire.View {
	if !s.unread {
		return nil
	}
	if into == nil {
		into = new(wire.View)
	}
	into.CopyFrom(s.view)
	s.unread = false
	return into
}

func newUpdateQueue() *updateQueue { return &updateQueue{arrived: make(chan struct{}, 1)} }

// Deliver never blocks.
func (q *updateQueue) Deliver(update wire.Update) {
	q.deliverLater(update)
	q.wake()
}

// deliverLater is Deliver for what can wait until the next delivery or reminder.
func (q *updateQueue) deliverLater(update wire.Update) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.own.put(update.View)
	q.watched.put(update.Watched)
	for _, event := range update.Events {
		if _, ended := event.(wire.WatchEnded); ended {
			q.watched = viewSlot{}
		}
	}
	q.events = dropOldest(append(q.events, update.Events...))
}

// wakeIfPending wakes the client if events are still waiting.
func (q *updateQueue) wakeIfPending() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.events) > 0 {
		q.wake()
	}
}

// dropOldest brings a queue down to maxEvents.
func dropOldest(events []wire.Event) []wire.Event {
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
func (q *updateQueue) dropWatched() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.watched = viewSlot{}
}

// End makes every later take fail. The first reason given stands.
func (q *updateQueue) End(farewell *wire.Farewell) {
	q.mu.Lock()
	if q.farewell == nil {
		q.farewell = farewell
	}
	q.mu.Unlock()
	q.wake()
}

// ended returns the reason for the end, or nil.
func (q *updateQueue) ended() *wire.Farewell {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.farewell
}

func (q *updateQueue) wake() {
	select {
	case q.arrived <- struct{}{}:
	default:
	}
}

// Newest is a copy of the player's own latest view, or nil.
func (q *updateQueue) Newest() *wire.View {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.own.view.Clone()
}

// take waits for an update. The player's own view goes into the one given, if any.
func (q *updateQueue) take(ctx context.Context, into *wire.View) (wire.Update, error) {
	for {
		q.mu.Lock()
		update, farewell := wire.Update{View: q.own.take(into), Watched: q.watched.take(nil), Events: q.events}, q.farewell
		q.events = nil
		q.mu.Unlock()
		switch {
		case farewell != nil:
			return wire.Update{}, farewell
		case update.View != nil || update.Watched != nil || len(update.Events) > 0:
			return update, nil
		}
		select {
		case <-q.arrived:
		case <-ctx.Done():
			return wire.Update{}, ctx.Err()
		}
	}
}
