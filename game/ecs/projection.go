package ecs

import "slices"

// Projection remembers what one client has been told of a query's result, so
// that it need be told only what has changed. The world does not know of it: it
// costs nothing between polls, needs no closing, and is in no snapshot. After
// [World.Restore], the next poll brings the client to the restored world.
type Projection[V any] struct {
	query Query
	view  func(Entity) (V, bool)
	equal func(a, b V) bool
	told  map[Entity]V
	seen  []Entity // in the latest poll
}

// Delta is how a result differs from the one before. Added and Changed are in
// the query's order and Removed is in ascending order. No entity is in it twice.
type Delta[V any] struct {
	Added, Changed []Row[V]
	Removed        []Entity
}

// Row is an entity and what a client sees of it.
type Row[V any] struct {
	Entity Entity
	Value  V
}

// Project makes a projection for a client that knows nothing yet. For each entity
// that matches q, view returns what the client sees, or false to hide the entity.
// It must not change the world.
func Project[V comparable](q Query, view func(Entity) (V, bool)) *Projection[V] {
	return ProjectFunc(q, view, func(a, b V) bool { return a == b })
}

// ProjectFunc is [Project] for values that == cannot compare. They are kept until
// the next poll, so view must copy any slice or map that the world may change, and
// the client must not change them.
func ProjectFunc[V any](q Query, view func(Entity) (V, bool), equal func(a, b V) bool) *Projection[V] {
	return &Projection[V]{query: q, view: view, equal: equal, told: map[Entity]V{}}
}

// Poll runs the query and returns what has changed since the last poll, if
// anything has. A change that has been undone, or one of order alone, is none.
// The delta's slices are the caller's to keep.
func (p *Projection[V]) Poll() (delta Delta[V], changed bool) {
	p.seen = p.seen[:0]
	for e := range p.query.All() {
		value, visible := p.view(e)
		if !visible {
			continue
		}
		p.seen = append(p.seen, e)
		old, known := p.told[e]
		switch {
		case !known:
			delta.Added = append(delta.Added, Row[V]{e, value})
		case !p.equal(old, value):
			delta.Changed = append(delta.Changed, Row[V]{e, value})
		default:
			continue
		}
		p.told[e] = value
	}
	if len(p.told) > len(p.seen) {
		delta.Removed = p.forgetUnseen()
	}
	return delta, len(delta.Added)+len(delta.Changed)+len(delta.Removed) > 0
}

func (p *Projection[V]) forgetUnseen() (unseen []Entity) {
	slices.Sort(p.seen)
	for e := range p.told {
		if _, seen := slices.BinarySearch(p.seen, e); !seen {
			unseen = append(unseen, e)
			delete(p.told, e)
		}
	}
	slices.Sort(unseen)
	return unseen
}
