package ecs

import (
	"iter"
	"slices"
)

// Join visits the entities that have both components. It is the fast form of
// the commonest query: it matches them by walking whichever store is smaller, and
// keeps the match until either store gains or loses an entity.
func Join[A, B any](a *Store[A], b *Store[B]) iter.Seq2[Entity, Pair[A, B]] {
	// The compiler inlines this with the caller's loop body, and keeps the loop in
	// registers. Small changes can undo that, so run BenchmarkQuery2 after any.
	return func(yield func(Entity, Pair[A, B]) bool) {
		w := a.w
		w.mustOwn(b)
		m := w.match(&a.set, &b.set)
		m.loops++
		moves, valuesA, valuesB := w.moves, a.values, b.values
		for _, r := range m.rows {
			var pair Pair[A, B]
			if w.moves == moves {
				pair = Pair[A, B]{&valuesA[r.a], &valuesB[r.b]}
			} else {
				pair = Pair[A, B]{a.find(r.entity), b.find(r.entity)}
				if pair.A == nil || pair.B == nil {
					continue
				}
			}
			if !yield(r.entity, pair) {
				break
			}
		}
		m.loops--
	}
}

// row is an entity and its places in two sets.
type row struct {
	entity Entity
	a, b   uint32
}

// match is the entities that were in both of two sets when it was filled.
type match struct {
	a, b     *set
	versions [2]uint64 // of the sets, then
	rows     []row
	loops    int // that are reading rows, which must not change under them
}

func (m *match) current() bool { return m.versions == [2]uint64{m.a.version, m.b.version} }

// match returns a current match of two sets. A world keeps one for each pair that it joins.
func (w *World) match(a, b *set) *match {
	w.mustBeSerial()
	i := slices.IndexFunc(w.matches, func(m *match) bool { return m.a == a && m.b == b })
	if i < 0 {
		i = len(w.matches)
		w.matches = append(w.matches, &match{a: a, b: b})
	}
	if !w.matches[i].current() {
		if w.matches[i].loops > 0 {
			w.matches[i] = &match{a: a, b: b} // an outer loop keeps the old one
		}
		w.matches[i].fill()
	}
	return w.matches[i]
}

func (m *match) fill() {
	m.versions = [2]uint64{m.a.version, m.b.version}
	if len(m.a.entities) <= len(m.b.entities) {
		m.rows = intersect(m.rows, m.a.entities, m.b.sparse)
		return
	}
	m.rows = intersect(m.rows, m.b.entities, m.a.sparse)
	for i, r := range m.rows {
		m.rows[i].a, m.rows[i].b = r.b, r.a
	}
}

// intersect need not compare generations, because sets hold only the living.
func intersect(rows []row, entities []Entity, sparse []int32) []row {
	rows = slices.Grow(rows[:0], len(entities))[:len(entities)]
	n := 0
	for i, e := range entities {
		if slot := uint(e.slot()); slot < uint(len(sparse)) && sparse[slot] >= 0 {
			rows[n] = row{e, uint32(i), uint32(sparse[slot])}
			n++
		}
	}
	return rows[:n]
}
