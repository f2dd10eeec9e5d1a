package news

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/server/hook"
)

const (
	feedQueue   = 1024 // events that may wait for one subscriber
	drainWithin = 3 * time.Second
)

// Feed hands this node's events to subscribers as they happen.
type Feed struct {
	log         *slog.Logger
	subscribers []*subscriber
	dropped     atomic.Uint64
	faults      rate.Sometimes // these keep a subscriber from flooding the log
	drops       rate.Sometimes
	cancel      context.CancelFunc

	mu     sync.Mutex // gives every subscriber the same order
	closed bool
}

type subscriber struct {
	number int // its place in the list, for the log
	hear   hook.Subscriber
	queue  chan queued
	missed int // since the last that was queued; guarded by the feed's lock
	done   chan struct{}
}

// queued is an event, and how many were dropped just before it.
type queued struct {
	missed int
	event  hook.Event
}

// NewFeed starts a goroutine for each subscriber. The caller must Close it.
func NewFeed(subscribers []hook.Subscriber, log *slog.Logger) *Feed {
	ctx, cancel := context.WithCancel(context.Background())
	f := &Feed{log: log, cancel: cancel, faults: rate.Sometimes{First: 20, Interval: time.Second}, drops: rate.Sometimes{Interval: time.Minute}}
	for i, hear := range subscribers {
		s := &subscriber{number: i, hear: hear, queue: make(chan queued, feedQueue), done: make(chan struct{})}
		f.subscribers = append(f.subscribers, s)
		go f.serve(ctx, s)
	}
	return f
}

// Publisher returns the function that takes events, which never waits for a subscriber.
// It is nil if there is none, so that no event need be made.
func (f *Feed) Publisher() func(hook.Event) {
	if len(f.subscribers) == 0 {
		return nil
	}
	return f.publish
}

// Dropped counts the events that some subscriber has missed, once for each that has.
func (f *Feed) Dropped() uint64 { return f.dropped.Load() }

func (f *Feed) publish(event hook.Event) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return
	}
	for _, s := range f.subscribers {
		select {
		case s.queue <- queued{s.missed, event}:
			s.missed = 0
		default:
			s.missed++
			f.dropped.Add(1)
			f.drops.Do(func() {
				f.log.Warn("a subscriber is too slow, and its events are being dropped", "subscriber", s.number)
			})
		}
	}
}

func (f *Feed) serve(ctx context.Context, s *subscriber) {
	defer close(s.done)
	for next := range s.queue {
		f.tellMissed(ctx, s, next.missed)
		f.deliver(ctx, s, next.event)
		f.tellMissed(ctx, s, f.takeMissed(s))
	}
}

// takeMissed is how many were dropped after the last event, if the subscriber has had that one.
func (f *Feed) takeMissed(s *subscriber) (missed int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(s.queue) == 0 {
		missed, s.missed = s.missed, 0
	}
	return missed
}

func (f *Feed) tellMissed(ctx context.Context, s *subscriber, missed int) {
	if missed > 0 {
		f.deliver(ctx, s, hook.Dropped{Count: missed})
	}
}

func (f *Feed) deliver(ctx context.Context, s *subscriber, event hook.Event) {
	defer func() {
		if cause := recover(); cause != nil {
			f.faults.Do(func() {
				f.log.Error("a subscriber has panicked", "subscriber", s.number, "event", fmt.Sprintf("%T", event), "cause", cause, "stack", string(debug.Stack()))
			})
		}
	}()
	if ctx.Err() == nil {
		s.hear(ctx, event)
	}
}

// Close takes no more events, and gives the subscribers a little time for those that wait.
func (f *Feed) Close() {
	defer f.cancel()
	f.mu.Lock()
	f.closed = true
	f.mu.Unlock()
	for _, s := range f.subscribers {
		close(s.queue)
	}
	limit, cancel := context.WithTimeout(context.Background(), drainWithin)
	defer cancel()
	for _, s := range f.subscribers {
		select {
		case <-s.done:
		case <-limit.Done():
			f.log.Warn("a subscriber had not finished when the server stopped", "subscriber", s.number, "events", len(s.queue))
			return
		}
	}
}
