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

	mu       sync.Mutex
	update   wire.Update
	farewell *wire.Farewell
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
	if update.View != nil {
		q.update.View = update.View
	}
	if update.Watched != nil {
		q.update.Watched = update.Watched
	}
	for _, event := range update.Events {
		if _, ended := event.(wire.WatchEnded); ended {
			q.update.Watched = nil
		}
	}
	q.update.Events = dropOldest(append(q.update.Events, update.Events...))
}

// wakeIfPending wakes the client if events are still waiting.
func (q *updateQueue) wakeIfPending() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.update.Events) > 0 {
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
	q.update.Watched = nil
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

// take waits for mail.
func (q *updateQueue) take(ctx context.Context) (wire.Update, error) {
	for {
		q.mu.Lock()
		update, farewell := q.update, q.farewell
		q.update = wire.Update{}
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
