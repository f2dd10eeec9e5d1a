package runclock

import (
	"context"
	"sync"
	"time"
)

// Timer is like the time.Timer of a time.AfterFunc.
type Timer struct {
	do func()

	mu      sync.Mutex
	wall    *time.Timer
	due     Time
	pending bool
}

// AfterFunc calls do, on a goroutine of its own, once the process has run for d.
func AfterFunc(d time.Duration, do func()) *Timer {
	t := &Timer{do: do, due: Now().Add(d), pending: true}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.wall = time.AfterFunc(d, func() {
		if t.expire() {
			t.do()
		}
	})
	return t
}

// expire reports whether the time is up, and otherwise waits out what a pause has left.
func (t *Timer) expire() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.pending {
		return false
	}
	if left := Until(t.due); left > 0 {
		t.wall.Reset(left)
		return false
	}
	t.pending = false
	return true
}

// Reset starts the wait again, with a new length.
func (t *Timer) Reset(d time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.due, t.pending = Now().Add(d), true
	t.wall.Reset(d)
}

// Stop prevents a call that has not begun.
func (t *Timer) Stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pending = false
	t.wall.Stop()
}

// WithTimeout is like context.WithTimeout. The context reports no Deadline of its
// own, because a pause would move it.
func WithTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	inner, cancel := context.WithCancelCause(parent)
	timer := AfterFunc(d, func() { cancel(context.DeadlineExceeded) })
	return timeout{parent, inner}, func() {
		timer.Stop()
		cancel(nil)
	}
}

// timeout ends with inner, but as a deadline does. Values come from the parent, or
// package context would hang children on inner, and they would end as cancelled.
type timeout struct {
	context.Context
	inner context.Context
}

func (t timeout) Done() <-chan struct{} { return t.inner.Done() }

func (t timeout) Err() error {
	err := t.inner.Err()
	if err != nil && context.Cause(t.inner) == context.DeadlineExceeded { //nolint:errorlint // the very value that the timer gave
		return context.DeadlineExceeded
	}
	return err
}

// AfterFunc saves package context a goroutine for each child.
func (t timeout) AfterFunc(do func()) (stop func() bool) { return context.AfterFunc(t.inner, do) }
