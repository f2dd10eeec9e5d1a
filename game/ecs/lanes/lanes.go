// Package lanes handles events outside a frame: in order for each object, and
// concurrently, in no fixed order, across objects.
//
// An object's id is hashed to a partition, which has its own lock and workers.
// Within it every object has its own bounded queue, and whatever waits there
// goes to one worker at a time as a batch. Workers are goroutines that exist
// only while there is work. The package touches nothing but its handler and,
// for a panic that nobody asked to hear of, the default logger.
package lanes

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
)

// The reasons for which an event is refused.
var (
	ErrFull   = errors.New("lanes: the queue is full")
	ErrClosed = errors.New("lanes: closed")
)

// Config sets the limits. A zero field takes its default.
type Config struct {
	// Partitions is how many ways ids are split. The default is 8.
	Partitions int
	// Workers is the most handlers that run at once in each partition. While
	// fewer than this are blocked there, no other object waits for them. The
	// default is 16.
	Workers int
	// Queue is the most events that wait for one object, besides the batch
	// being handled. The default is 256.
	Queue int
	// Objects is the most objects with unfinished events in each partition.
	// The default is 4,096.
	Objects int
	// OnPanic hears of each event that is lost to a panic, on the worker's
	// goroutine. The default writes to [slog.Default].
	OnPanic func(Panic)
}

// Panic describes an event that was dropped because its handler panicked.
type Panic struct {
	Object, Event any
	Value         any // as given to panic
	Stack         []byte
}

// Lanes delivers events of type E to objects with ids of type K. It is safe
// for concurrent use.
type Lanes[K comparable, E any] struct {
	config     Config
	deliver    func(K, []E)
	seed       maphash.Seed
	partitions []partition[K, E]

	workers sync.WaitGroup
	closing sync.Once
	drained chan struct{}
}

// New makes lanes whose handler takes one event at a time. A panic costs that
// event, and no event is handled twice. New panics if a limit is negative.
func New[K comparable, E any](config Config, handle func(id K, event E)) *Lanes[K, E] {
	l := newLanes[K, E](config)
	l.deliver = func(id K, batch []E) {
		for _, event := range batch {
			l.guard(id, event, func() { handle(id, event) })
		}
	}
	return l
}

// NewBatched makes lanes whose handler takes all of an object's waiting events
// at once, oldest first, and may keep the slice. It panics if a limit is negative.
//
// If the handler panics on several events, they are handed to it again one by
// one, so that only the event at fault is lost. It should therefore take
// effect wholly or not at all, as a transaction does.
func NewBatched[K comparable, E any](config Config, handle func(id K, batch []E)) *Lanes[K, E] {
	l := newLanes[K, E](config)
	l.deliver = func(id K, batch []E) {
		if len(batch) > 1 && succeeds(func() { handle(id, slices.Clone(batch)) }) {
			return
		}
		for _, event := range batch {
			l.guard(id, event, func() { handle(id, []E{event}) })
		}
	}
	return l
}

func newLanes[K comparable, E any](c Config) *Lanes[K, E] {
	if min(c.Partitions, c.Workers, c.Queue, c.Objects) < 0 {
		panic("lanes: a limit in Config is negative; use zero for its default")
	}
	c.Partitions = cmp.Or(c.Partitions, 8)
	c.Workers = cmp.Or(c.Workers, 16)
	c.Queue = cmp.Or(c.Queue, 256)
	c.Objects = cmp.Or(c.Objects, 4096)
	if c.OnPanic == nil {
		c.OnPanic = func(p Panic) {
			slog.Error("lanes: a handler panicked, and its event is dropped", "object", p.Object, "panic", p.Value, "stack", string(p.Stack))
		}
	}
	l := &Lanes[K, E]{
		config: c, seed: maphash.MakeSeed(),
		partitions: make([]partition[K, E], c.Partitions),
		drained:    make(chan struct{}),
	}
	for i := range l.partitions {
		l.partitions[i].lanes = l
		l.partitions[i].waiting = map[K][]E{}
	}
	return l
}

func (l *Lanes[K, E]) guard(id K, event E, handle func()) {
	defer func() {
		if value := recover(); value != nil {
			l.config.OnPanic(Panic{Object: id, Event: event, Value: value, Stack: debug.Stack()})
		}
	}()
	handle()
}

func succeeds(handle func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	handle()
	return true
}

func (l *Lanes[K, E]) partitionOf(id K) *partition[K, E] {
	return &l.partitions[maphash.Comparable(l.seed, id)%uint64(len(l.partitions))]
}

// TrySend queues an event for an object, or fails at once with [ErrFull] or
// [ErrClosed]. A handler should send this way, since it could wait for itself.
func (l *Lanes[K, E]) TrySend(id K, event E) error {
	_, err := l.partitionOf(id).offer(id, event)
	return err
}

// Send queues an event for an object, waiting for room if need be. It fails
// with [ErrClosed], or with the context's error if that ends while it waits.
func (l *Lanes[K, E]) Send(ctx context.Context, id K, event E) error {
	p := l.partitionOf(id)
	for {
		room, err := p.offer(id, event)
		if !errors.Is(err, ErrFull) {
			return err
		}
		select {
		case <-room:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Close refuses further events and waits until all that were accepted have
// been handled. If the context ends first it returns that error; the draining
// goes on, and Close may be called again.
func (l *Lanes[K, E]) Close(ctx context.Context) error {
	l.closing.Do(func() {
		for i := range l.partitions {
			l.partitions[i].close()
		}
		go func() {
			l.workers.Wait()
			close(l.drained)
		}()
	})
	select {
	case <-l.drained:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
