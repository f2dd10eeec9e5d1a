package ecs

import (
	"iter"
	"slices"
)

// Tag labels components, so that they can be found without knowing their
// types. A component gets its tags from [Register] and [Store.Add], and keeps
// them until it is removed.
type Tag string

// Tags lists the tags of e's component, those of the type first.
func (s *Store[T]) Tags(e Entity) []Tag {
	if !s.Has(e) {
		return nil
	}
	return slices.Concat(s.typeTags, s.ownTags[e])
}

func (s *Store[T]) hasTags(e Entity, tags []Tag) bool {
	if !s.Has(e) {
		return false
	}
	for _, tag := range tags {
		if !slices.Contains(s.typeTags, tag) && !slices.Contains(s.ownTags[e], tag) {
			return false
		}
	}
	return true
}

// Tagged visits the components in scope that carry all of the tags: entity by
// entity, and for each in registration order. The scope is typically
// [Everything], [Only] or [ChildrenOf]. An entity's components are looked at
// when its turn comes.
func (w *World) Tagged(scope Scope, tags ...Tag) iter.Seq2[Entity, Component] {
	return func(yield func(Entity, Component) bool) {
		for e := range w.visit(scope) {
			for _, s := range w.stores {
				if s.hasTags(e, tags) && !yield(e, s) {
					return
				}
			}
		}
	}
}
