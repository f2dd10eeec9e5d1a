package ecs

import "iter"

// Scope limits a look-up to some entities. The zero Scope is [Everything].
// It keeps a copy of the entities it is given, and allocates only to hold more
// than eight.
type Scope struct {
	kind  scopeKind
	count int
	few   [8]Entity
	many  []Entity
}

func newScope(kind scopeKind, entities []Entity) Scope {
	s := Scope{kind: kind, count: len(entities)}
	if copy(s.few[:], entities) < len(entities) {
		s.many = append(s.many, entities...)
	}
	return s
}

func (s *Scope) entities() []Entity {
	if s.many != nil {
		return s.many
	}
	return s.few[:s.count]
}

type scopeKind uint8

const (
	scopeExcept scopeKind = iota
	scopeOnly
	scopeChildren
	scopeDescendants
	scopeParents
	scopeAncestors
)

// Everything is the whole world.
func Everything() Scope { return Scope{} }

// Only is these entities, in this order. With none, it matches nothing.
func Only(entities ...Entity) Scope { return newScope(scopeOnly, entities) }

// Except is every entity but these.
func Except(entities ...Entity) Scope { return newScope(scopeExcept, entities) }

// ChildrenOf is the children of these entities, in the order they were linked.
func ChildrenOf(entities ...Entity) Scope { return newScope(scopeChildren, entities) }

// DescendantsOf is everything below these entities, nearest first.
func DescendantsOf(entities ...Entity) Scope { return newScope(scopeDescendants, entities) }

// ParentsOf is the parents of these entities, in the order they were linked.
func ParentsOf(entities ...Entity) Scope { return newScope(scopeParents, entities) }

// AncestorsOf is everything above these entities, nearest first.
func AncestorsOf(entities ...Entity) Scope { return newScope(scopeAncestors, entities) }

// gather borrows a list of the live entities in scope, once each. An Except
// scope chooses among candidates, in which vacant slots are passed over.
func (w *World) gather(scope Scope, candidates []Entity) *list {
	l := w.borrow()
	next := w.graph.children
	if scope.kind == scopeParents || scope.kind == scopeAncestors {
		next = w.graph.parents
	}
	for _, e := range scope.entities() {
		switch {
		case !w.Alive(e):
		case scope.kind == scopeExcept:
			l.mark(e)
		case scope.kind == scopeOnly:
			l.addOnce(e)
		default:
			l.addOnce(next[e]...)
		}
	}
	switch scope.kind {
	case scopeExcept:
		for _, e := range candidates {
			if e.slot() != 0 && l.mark(e) {
				l.entities = append(l.entities, e)
			}
		}
	case scopeDescendants, scopeAncestors:
		for i := 0; i < len(l.entities); i++ {
			l.addOnce(next[l.entities[i]]...)
		}
	default: // complete already
	}
	return l
}

func (w *World) visit(scope Scope) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		l := w.gather(scope, w.slots)
		for _, e := range l.entities {
			if w.Alive(e) && !yield(e) {
				break
			}
		}
		w.release(l)
	}
}
