package ecs

import (
	"iter"
	"slices"
)

// Query finds entities by the components they have. It is an immutable value:
// build it once, then run it, and scope it with [Query.In], without allocating.
//
//	threats := w.Query(hostile, position).Without(asleep).Or(trap)
type Query struct {
	w        *World
	branches []branch
	scope    Scope
}

type branch struct{ with, without []Component }

// Query matches the entities that have all of the given components.
func (w *World) Query(with ...Component) Query { return Query{w: w}.Or(with...) }

// Or starts another branch. An entity that matches several appears once.
func (q Query) Or(with ...Component) Query {
	for _, c := range with {
		q.w.mustOwn(c)
	}
	q.branches = append(slices.Clip(q.branches), branch{with: slices.Clone(with)})
	return q
}

// Without keeps entities that have any of the components out of the latest branch.
func (q Query) Without(without ...Component) Query {
	for _, c := range without {
		q.w.mustOwn(c)
	}
	q.branches = slices.Clone(q.branches)
	last := &q.branches[len(q.branches)-1]
	last.without = slices.Concat(last.without, without)
	return q
}

// In limits the query to a scope, in place of any earlier one. The scope is
// worked out when a loop begins.
func (q Query) In(scope Scope) Query {
	q.scope = scope
	return q
}

// All visits the matching entities, in an order that depends only on the
// world's state.
func (q Query) All() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		l := q.find()
		for _, e := range l.entities {
			if q.w.Alive(e) && matches(q.branches, e) && !yield(e) {
				break
			}
		}
		q.w.release(l)
	}
}

// Count is the number of matching entities.
func (q Query) Count() int {
	l := q.find()
	defer q.w.release(l)
	return len(l.entities)
}

// Exists reports whether any entity matches.
func (q Query) Exists() bool { return q.Count() > 0 }

// One returns the matching entity if there is exactly one.
func (q Query) One() (Entity, bool) {
	l := q.find()
	defer q.w.release(l)
	if len(l.entities) != 1 {
		return 0, false
	}
	return l.entities[0], true
}

// find borrows a list of the matching entities.
func (q Query) find() *list {
	candidates := []Entity(q.w.slots)
	if len(q.branches) == 1 {
		for _, c := range q.branches[0].with {
			if members := c.members(); len(members) < len(candidates) {
				candidates = members
			}
		}
	}
	l := q.w.gather(q.scope, candidates)
	l.entities = slices.DeleteFunc(l.entities, func(e Entity) bool { return !matches(q.branches, e) })
	return l
}

func matches(branches []branch, e Entity) bool {
	has := func(c Component) bool { return c.Has(e) }
	lacks := func(c Component) bool { return !c.Has(e) }
	for _, b := range branches {
		if !slices.ContainsFunc(b.with, lacks) && !slices.ContainsFunc(b.without, has) {
			return true
		}
	}
	return false
}

// Pair is two components of one entity.
type Pair[A, B any] struct {
	A *A
	B *B
}

// Select visits the entities that match q, with two of their components. One
// that q does not require is optional: it is nil where the entity lacks it.
func Select[A, B any](q Query, a *Store[A], b *Store[B]) iter.Seq2[Entity, Pair[A, B]] {
	return func(yield func(Entity, Pair[A, B]) bool) {
		q.w.mustOwn(a)
		q.w.mustOwn(b)
		for e := range q.All() {
			if !yield(e, Pair[A, B]{a.Get(e), b.Get(e)}) {
				return
			}
		}
	}
}
