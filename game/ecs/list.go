package ecs

import "sync"

// list is scratch space for one loop. Loops walk a copy of their entities, so
// that their bodies can change the world freely.
type list struct {
	entities []Entity
	marks    []uint64 // by slot; equal to epoch when marked
	epoch    uint64
}

// mark notes a live entity and reports whether that is news.
func (l *list) mark(e Entity) bool {
	i := int(e.slot())
	for len(l.marks) <= i {
		l.marks = append(l.marks, 0)
	}
	fresh := l.marks[i] != l.epoch
	l.marks[i] = l.epoch
	return fresh
}

// addOnce appends those of the live entities that are not yet marked.
func (l *list) addOnce(entities ...Entity) {
	for _, e := range entities {
		if l.mark(e) {
			l.entities = append(l.entities, e)
		}
	}
}

// listPool recycles lists, so that a warm loop allocates nothing.
type listPool struct {
	mu   sync.Mutex // taken only while the world is frozen
	idle []*list
}

func (w *World) borrow() *list {
	p := &w.lists
	if w.frozen {
		p.mu.Lock()
		defer p.mu.Unlock()
	}
	n := len(p.idle)
	if n == 0 {
		return &list{epoch: 1}
	}
	l := p.idle[n-1]
	p.idle = p.idle[:n-1]
	return l
}

func (w *World) borrowCopy(entities []Entity) *list {
	l := w.borrow()
	l.entities = append(l.entities, entities...)
	return l
}

func (w *World) release(l *list) {
	l.entities = l.entities[:0]
	l.epoch++
	p := &w.lists
	if w.frozen {
		p.mu.Lock()
		defer p.mu.Unlock()
	}
	p.idle = append(p.idle, l)
}
