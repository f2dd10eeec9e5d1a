package ecs

import (
	"errors"
	"iter"
	"slices"
)

// The reasons for which [World.Link] refuses.
var (
	ErrNotAlive = errors.New("ecs: entity is not alive")
	ErrCycle    = errors.New("ecs: the link would make an entity its own ancestor")
)

// links lists each entity's relatives in one direction, oldest link first.
type links map[Entity][]Entity

func (l links) drop(from, to Entity) {
	if rest := slices.DeleteFunc(l[from], func(e Entity) bool { return e == to }); len(rest) > 0 {
		l[from] = rest
	} else {
		delete(l, from)
	}
}

// linkGraph holds every link in both directions. Its maps are made by the first.
type linkGraph struct{ children, parents links }

func (f *linkGraph) prepare() {
	if f.children == nil {
		f.children, f.parents = links{}, links{}
	}
}

func (f *linkGraph) link(parent, child Entity) {
	f.prepare()
	f.children[parent] = append(f.children[parent], child)
	f.parents[child] = append(f.parents[child], parent)
}

func (f *linkGraph) isolate(e Entity) {
	for _, child := range f.children[e] {
		f.parents.drop(child, e)
	}
	for _, parent := range f.parents[e] {
		f.children.drop(parent, e)
	}
	delete(f.children, e)
	delete(f.parents, e)
}

// Link makes child a child of parent. An entity may have many of each, and
// linking twice changes nothing. It fails with [ErrNotAlive] or [ErrCycle].
func (w *World) Link(parent, child Entity) error {
	w.mustBeSerial()
	if !w.Alive(parent) || !w.Alive(child) {
		return ErrNotAlive
	}
	if w.Linked(parent, child) {
		return nil
	}
	above := w.gather(AncestorsOf(parent), nil)
	defer w.release(above)
	if parent == child || slices.Contains(above.entities, child) {
		return ErrCycle
	}
	w.graph.link(parent, child)
	return nil
}

// Unlink undoes [World.Link] and reports whether there was such a link.
func (w *World) Unlink(parent, child Entity) bool {
	w.mustBeSerial()
	if !w.Linked(parent, child) {
		return false
	}
	w.graph.children.drop(parent, child)
	w.graph.parents.drop(child, parent)
	return true
}

// Linked reports whether child is a direct child of parent.
func (w *World) Linked(parent, child Entity) bool {
	return slices.Contains(w.graph.parents[child], parent)
}

// Children visits e's children in the order they were linked.
func (w *World) Children(e Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		l := w.borrowCopy(w.graph.children[e])
		for _, child := range l.entities {
			if w.Linked(e, child) && !yield(child) {
				break
			}
		}
		w.release(l)
	}
}

// Parents visits e's parents in the order they were linked.
func (w *World) Parents(e Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		l := w.borrowCopy(w.graph.parents[e])
		for _, parent := range l.entities {
			if w.Linked(parent, e) && !yield(parent) {
				break
			}
		}
		w.release(l)
	}
}

// Parent returns e's first parent, or zero.
func (w *World) Parent(e Entity) Entity {
	if parents := w.graph.parents[e]; len(parents) > 0 {
		return parents[0]
	}
	return 0
}

// DespawnTree despawns e and all its descendants, even those that have another
// parent, and reports whether e was alive.
func (w *World) DespawnTree(e Entity) bool {
	w.mustBeSerial()
	w.notices.hold()
	for below := range w.visit(DescendantsOf(e)) {
		w.Despawn(below)
	}
	alive := w.Despawn(e)
	w.notices.release()
	return alive
}

// tree lists e and then its descendants, nearest first.
func (w *World) tree(e Entity) []Entity {
	return slices.AppendSeq([]Entity{e}, w.visit(DescendantsOf(e)))
}

// Clone spawns an entity with copies of e's components and their tags, but
// without its links or timers. It returns zero if e is not alive.
//
// Slices, maps and pointers are copied too, except in fields that snapshots
// leave out. An Entity inside a component still names the same entity.
func (w *World) Clone(e Entity) Entity {
	if !w.Alive(e) {
		return 0
	}
	twin := w.Spawn()
	w.notices.hold()
	for _, s := range w.stores {
		s.clone(e, twin)
	}
	w.notices.release()
	return twin
}

// CloneTree clones e and all its descendants, links the clones to each other
// as the originals are, and returns e's clone, or zero if e is not alive.
func (w *World) CloneTree(e Entity) Entity {
	w.mustBeSerial()
	w.notices.hold()
	tree := w.tree(e)
	twins := make(map[Entity]Entity, len(tree))
	for _, original := range tree {
		twins[original] = w.Clone(original)
	}
	for _, parent := range tree {
		for _, child := range w.graph.children[parent] {
			w.graph.link(twins[parent], twins[child])
		}
	}
	w.notices.release()
	return twins[e]
}
