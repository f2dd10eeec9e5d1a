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

func (s *Store[T]) setTags(e Entity, tags []Tag) {
	if s.ownTags == nil {
		s.ownTags = map[Entity][]Tag{}
	}
	s.ownTags[e] = slices.Clone(tags)
}

func (s *Store[T]) hasTag(e Entity, tag Tag) bool {
	return slices.Contains(s.typeTags, tag) || slices.Contains(s.ownTags[e], tag)
}

// Tagged visits the components in scope that carry all of the tags: entity by
// entity, and for each in registration order. The scope is typically
// [Everything], [Only] or [ChildrenOf]. An entity's components are looked at
// when its turn comes.
func (w *World) Tagged(scope Scope, tags ...Tag) iter.Seq2[Entity, Component] {
	return func(yield func(Entity, Component) bool) { w.eachTagged(scope, tags, yield) }
}

func (w *World) eachTagged(scope Scope, tags []Tag, yield func(Entity, Component) bool) {
	l := w.gather(scope, w.slots)
	defer w.release(l)
	for _, e := range l.entities {
		for _, s := range w.stores {
			lacks := func(tag Tag) bool { return !s.hasTag(e, tag) }
			if s.Has(e) && !slices.ContainsFunc(tags, lacks) && !yield(e, s) {
				return
			}
		}
	}
}
