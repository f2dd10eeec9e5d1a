package ecs

import (
	"fmt"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// Access is a [Store] or a [Resource], as a system declares it.
type Access interface {
	Name() string

	world() *World
	size() int
}

// Task is one run of a [Concurrent] system or [Keyed] handler, and is valid
// until that returns. It reaches values through [Store.Reader], [Store.Writer],
// [Resource.Read] and [Resource.Write]; an undeclared or direct access panics,
// with any number of workers.
//
// The world's structure stands still during a batch, so a task may use
// queries, relations, tags, Has, Len and Remaining without declaring them.
type Task struct {
	claim    *claim
	key      Entity // if not zero, the only entity it may touch in a written store
	deferred []func()
}

// claim is what a system or handler declared.
type claim struct {
	name          string
	reads, writes []Access
}

func (w *World) newClaim(name string, reads, writes []Access) *claim {
	for _, a := range slices.Concat(reads, writes) {
		w.mustOwn(a)
	}
	return &claim{name, slices.Clone(reads), slices.Clone(writes)}
}

func (c *claim) touches(a Access) bool {
	return slices.Contains(c.reads, a) || slices.Contains(c.writes, a)
}

func (c *claim) conflicts(other *claim) bool {
	return slices.ContainsFunc(c.writes, other.touches) || slices.ContainsFunc(other.writes, c.touches)
}

// Defer runs change when the batch has ended, with full access to the world.
// Changes run in the order of their systems or events, then of these calls. An
// earlier change may have despawned the entity that a later one is about.
func (t *Task) Defer(change func()) { t.deferred = append(t.deferred, change) }

func (t *Task) mustRead(a Access) {
	if !t.claim.touches(a) {
		panic(fmt.Sprintf("ecs: %q reads %q, which is not among its Reads or Writes", t.claim.name, a.Name()))
	}
}

func (t *Task) mustWrite(a Access) {
	if !slices.Contains(t.claim.writes, a) {
		panic(fmt.Sprintf("ecs: %q writes %q, which is not among its Writes", t.claim.name, a.Name()))
	}
}

// view is a store as one task may see it.
type view[T any] struct {
	store *Store[T]
	only  Entity // zero for all
}

func (v view[T]) get(e Entity) *T {
	if v.only != 0 && e != v.only {
		panic(fmt.Sprintf("ecs: a handler keyed by entity %d touches %q of entity %d; use Task.Defer", v.only, v.store.name, e))
	}
	return v.store.find(e)
}

// Reader is a task's read access to a store. Whatever its copies point to is
// shared, and must not be changed.
type Reader[T any] struct{ view view[T] }

// Reader opens the store for a task that declared it.
func (s *Store[T]) Reader(t *Task) Reader[T] {
	t.mustRead(s)
	v := view[T]{store: s}
	if slices.Contains(t.claim.writes, Access(s)) {
		v.only = t.key // the others are being written by other tasks
	}
	return Reader[T]{v}
}

// Get returns a copy of e's component, if it has one.
func (r Reader[T]) Get(e Entity) (value T, ok bool) {
	if p := r.view.get(e); p != nil {
		return *p, true
	}
	return value, false
}

// All visits copies of the components, in the order of [Store.All].
func (r Reader[T]) All() iter.Seq2[Entity, T] {
	return func(yield func(Entity, T) bool) {
		for _, e := range r.view.store.entities {
			if !yield(e, *r.view.get(e)) {
				return
			}
		}
	}
}

// Writer is a task's access to change the values in a store.
type Writer[T any] struct{ view view[T] }

// Writer opens the store for a task that declared it among its writes.
func (s *Store[T]) Writer(t *Task) Writer[T] {
	t.mustWrite(s)
	return Writer[T]{view[T]{s, t.key}}
}

// Get returns e's component, or nil.
func (w Writer[T]) Get(e Entity) *T { return w.view.get(e) }

// All visits the components, in the order of [Store.All].
func (w Writer[T]) All() iter.Seq2[Entity, *T] {
	return func(yield func(Entity, *T) bool) {
		for _, e := range w.view.store.entities {
			if !yield(e, w.view.get(e)) {
				return
			}
		}
	}
}

// batch is a set of tasks that may run at once. It is reused from run to run.
type batch struct {
	tasks []Task
	work  func(i int, t *Task)
}

// add appends a task, keeping the buffer of the one that was there last time.
func (b *batch) add(c *claim, key Entity) {
	n := len(b.tasks)
	b.tasks = slices.Grow(b.tasks, 1)[:n+1]
	t := &b.tasks[n]
	t.claim, t.key, t.deferred = c, key, t.deferred[:0]
}

// run does the tasks with the world frozen, then their deferred changes.
func (b *batch) run(w *World, size int) {
	b.runFrozen(w, size)
	for i := range b.tasks {
		for _, change := range b.tasks[i].deferred {
			change()
		}
		clear(b.tasks[i].deferred)
	}
}

func (b *batch) runFrozen(w *World, size int) {
	w.frozen = true
	defer func() { w.frozen = false }()
	if workers := min(w.config.Workers, len(b.tasks)); workers > 1 && size >= w.config.InlineBelow {
		b.spread(workers)
		return
	}
	for i := range b.tasks {
		b.work(i, &b.tasks[i])
	}
}

// spread shares the tasks among goroutines. Of several panics it raises the
// earliest task's, which is the one that a single worker would have met.
func (b *batch) spread(workers int) {
	var (
		wg     sync.WaitGroup
		next   atomic.Int64
		panics = make([]any, len(b.tasks))
	)
	attempt := func(i int) {
		defer func() { panics[i] = recover() }()
		b.work(i, &b.tasks[i])
	}
	for range workers {
		wg.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(b.tasks); i = int(next.Add(1)) - 1 {
				attempt(i)
			}
		})
	}
	wg.Wait()
	for _, p := range panics {
		if p != nil {
			panic(p)
		}
	}
}
