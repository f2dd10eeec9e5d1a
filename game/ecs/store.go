package ecs

import (
	"iter"
	"reflect"
	"slices"
)

// Component is a [Store] of any type, as queries and tags see it.
type Component interface {
	Access
	Has(e Entity) bool
	Remove(e Entity) bool
	Len() int
	Tags(e Entity) []Tag

	members() []Entity
	hasTag(e Entity, tag Tag) bool
	clone(from, to Entity)
	value(e Entity) any
	valueType() reflect.Type
	addFrom(e Entity, p *Prefabs, fields any)
}

// Store holds the components of type T, at most one for each entity, packed in
// a sparse set.
//
// A *T from a store goes stale when any entity gains or loses a T, which
// includes despawning or cloning one that has a T, and when the world is
// restored. Get it again after calling anything that might do so. Changes to
// other stores never disturb it.
type Store[T any] struct {
	w *World
	set
	values []T

	name     string
	typeTags []Tag
	ownTags  map[Entity][]Tag
	notices  *Events[notice[T]] // nil while nothing observes the store
}

// set is the part of a store that does not depend on its type.
type set struct {
	sparse   []int32 // by slot: the place in entities and values, or -1
	entities []Entity
	version  uint64 // counts the changes to entities
}

// place is where e is in the set, or -1.
func (s *set) place(e Entity) int32 {
	if slot := int(e.slot()); slot < len(s.sparse) {
		if i := s.sparse[slot]; i >= 0 && s.entities[i] == e {
			return i
		}
	}
	return -1
}

// Register adds the component type T to w, under the name that snapshots and
// prefabs use. Every T carries the given tags. It panics if w already has the
// name or the type.
func Register[T any](w *World, name string, tags ...Tag) *Store[T] {
	mustBeFirst[*Store[T], T](w)
	s := &Store[T]{w: w, name: name, typeTags: slices.Clone(tags)}
	w.register(s)
	w.stores = append(w.stores, s)
	return s
}

// Name is the name that the store was registered under.
func (s *Store[T]) Name() string { return s.name }

// Len is the number of entities that have the component.
func (s *Store[T]) Len() int { return len(s.entities) }

// Has reports whether e has the component.
func (s *Store[T]) Has(e Entity) bool { return s.place(e) >= 0 }

// Get returns e's component, or nil if it has none or is not alive.
func (s *Store[T]) Get(e Entity) *T {
	s.w.mustBeSerial()
	return s.find(e)
}

func (s *Store[T]) find(e Entity) *T {
	if i := s.place(e); i >= 0 {
		return &s.values[i]
	}
	return nil
}

// Add gives e the component, with tags besides those of its type, and returns
// a pointer to it. If e already has one, the value is replaced and the tags
// stay as they were. It panics if e is not alive. The pointer is nil only if an
// observer has taken the component away again.
func (s *Store[T]) Add(e Entity, value T, tags ...Tag) *T {
	w := s.w
	w.mustBeSerial()
	if i := s.place(e); i >= 0 {
		if s.notices != nil {
			return s.replaceObserved(e, value)
		}
		s.values[i] = value
		return &s.values[i]
	}
	if !w.Alive(e) {
		w.mustBeAlive(e, "add", s.name)
	}
	if len(tags) > 0 {
		s.setTags(e, tags)
	}
	for len(s.sparse) <= int(e.slot()) {
		s.sparse = append(s.sparse, -1)
	}
	i := len(s.values)
	if i == cap(s.values) {
		w.moves++ // they are about to outgrow their array
	}
	s.version++
	s.sparse[e.slot()] = int32(i)
	s.entities = append(s.entities, e)
	s.values = append(s.values, value)
	if s.notices != nil {
		return s.tellAdded(e)
	}
	return &s.values[i]
}

// Remove takes the component from e and reports whether it had one.
func (s *Store[T]) Remove(e Entity) bool {
	s.w.mustBeSerial()
	i := s.place(e)
	if i < 0 {
		return false
	}
	if s.notices != nil {
		s.noteRemoved(e)
	}
	s.w.moves++
	s.version++
	entities, values, sparse := s.entities, s.values, s.sparse
	last := len(entities) - 1
	moved := entities[last]
	entities[i], values[i] = moved, values[last]
	sparse[moved.slot()] = i
	sparse[e.slot()] = -1
	var zero T
	values[last] = zero // lets go of whatever it points to
	s.entities = s.entities[:last]
	s.values = s.values[:last]
	if len(s.ownTags) > 0 {
		delete(s.ownTags, e)
	}
	if s.notices != nil {
		s.w.notices.deliver()
	}
	return true
}

// All visits every entity that has the component, in the order they gained it,
// except that a removal moves the last one into the gap.
func (s *Store[T]) All() iter.Seq2[Entity, *T] {
	return func(yield func(Entity, *T) bool) {
		s.w.mustBeSerial()
		if len(s.entities) == 0 {
			return
		}
		l := s.w.borrowCopy(s.entities)
		for _, e := range l.entities {
			if p := s.find(e); p != nil && !yield(e, p) {
				break
			}
		}
		s.w.release(l)
	}
}

func (s *Store[T]) world() *World      { return s.w }
func (s *Store[T]) size() int          { return len(s.entities) }
func (s *Store[T]) members() []Entity  { return s.entities }
func (s *Store[T]) value(e Entity) any { return s.find(e) }

func (s *Store[T]) clone(from, to Entity) {
	if p := s.find(from); p != nil {
		s.Add(to, deepCopy(*p), s.ownTags[from]...)
	}
}
