package ecs

import (
	"iter"
	"slices"
)

// Join visits the entities that have both components. It is the fast form of
// the commonest query, and walks whichever store is smaller.
func Join[A, B any](a *Store[A], b *Store[B]) iter.Seq2[Entity, Pair[A, B]] {
	return func(yield func(Entity, Pair[A, B]) bool) {
		w := a.w
		w.mustOwn(b)
		l := w.match(&a.set, &b.set)
		removals := w.removals
		for _, r := range l.rows {
			if w.removals != removals { // values may have moved since the match
				r.a, r.b = a.place(r.entity), b.place(r.entity)
				if r.a < 0 || r.b < 0 {
					continue
				}
			}
			if !yield(r.entity, Pair[A, B]{&a.values[r.a], &b.values[r.b]}) {
				break
			}
		}
		w.release(l)
	}
}

// row is an entity and its places in two sets.
type row struct {
	entity Entity
	a, b   int32
}

// match borrows a list with a row for each entity that is in both sets.
func (w *World) match(a, b *set) *list {
	w.mustBeSerial()
	l := w.borrow()
	if len(a.entities) <= len(b.entities) {
		l.rows = intersect(l.rows, a.entities, b.sparse)
		return l
	}
	l.rows = intersect(l.rows, b.entities, a.sparse)
	for i, r := range l.rows {
		l.rows[i].a, l.rows[i].b = r.b, r.a
	}
	return l
}

// intersect need not compare generations, because sets hold only the living.
func intersect(rows []row, entities []Entity, sparse []int32) []row {
	rows = slices.Grow(rows[:0], len(entities))[:len(entities)]
	n := 0
	for i, e := range entities {
		if slot := uint(e.slot()); slot < uint(len(sparse)) && sparse[slot] >= 0 {
			rows[n] = row{e, int32(i), sparse[slot]}
			n++
		}
	}
	return rows[:n]
}
