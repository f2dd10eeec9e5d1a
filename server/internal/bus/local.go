package bus

import (
	"context"
	"slices"
	"sync"
)

// Local is the bus of a single process. It has no goroutine and no queue:
// handlers run on the sender's goroutine and get the very values sent.
type Local struct {
	subscribers registry[func(any)]
	servers     registry[func(context.Context, any) (any, error)]
}

// NewLocal returns an empty bus.
func NewLocal() *Local { return new(Local) }

// Publish implements Bus.
func (l *Local) Publish(subject string, message any) {
	for _, handle := range l.subscribers.of(subject) {
		(*handle)(message)
	}
}

// Wanted implements Bus.
func (l *Local) Wanted(subject string) bool { return len(l.subscribers.of(subject)) > 0 }

// Subscribe implements Bus.
func (l *Local) Subscribe(subject string, handle func(any)) func() {
	return l.subscribers.add(subject, handle)
}

// Call implements Bus.
func (l *Local) Call(ctx context.Context, subject string, question any) (any, error) {
	servers := l.servers.of(subject)
	if len(servers) == 0 {
		return nil, ErrNobody
	}
	return (*servers[len(servers)-1])(ctx, question)
}

// Serve implements Bus.
func (l *Local) Serve(subject string, answer func(context.Context, any) (any, error)) func() {
	return l.servers.add(subject, answer)
}

// registry keeps handlers by subject. Its slices are replaced and never
// changed, so handlers run with no lock held and may use the bus themselves.
type registry[H any] struct {
	mu        sync.RWMutex
	bySubject map[string][]*H
}

func (r *registry[H]) of(subject string) []*H {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.bySubject[subject]
}

func (r *registry[H]) add(subject string, handler H) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.bySubject == nil {
		r.bySubject = map[string][]*H{}
	}
	r.bySubject[subject] = append(slices.Clip(r.bySubject[subject]), &handler)
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.bySubject[subject] = slices.DeleteFunc(slices.Clone(r.bySubject[subject]), func(h *H) bool { return h == &handler })
		if len(r.bySubject[subject]) == 0 {
			delete(r.bySubject, subject)
		}
	}
}
