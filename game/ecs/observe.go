package ecs

// OnAdd subscribes an observer to every T that an entity gains: by [Store.Add],
// from a prefab, as a clone or by [World.Import]. It is given the value as it was
// added. An Add that replaces a value counts as a removal and then an addition.
//
// Observers run just before the call that made the change returns, so they see a
// prefab, clone or import whole. They have full access to the world. What they
// change is told after what was changed before it, never in the middle of another
// observer. [World.Restore] tells them nothing.
func (s *Store[T]) OnAdd(observer func(e Entity, value T)) { s.observe(added, observer) }

// OnRemove is [Store.OnAdd] for every T that an entity loses, by [Store.Remove] or
// by being despawned. The observer is given the value as it last was; the
// component, and a despawned entity, are gone by then.
func (s *Store[T]) OnRemove(observer func(e Entity, value T)) { s.observe(removed, observer) }

// notice is the event of an entity gaining or losing a T.
type notice[T any] struct {
	kind   noticeKind
	entity Entity
	value  T
}

type noticeKind uint8

const (
	added noticeKind = iota
	removed
)

// noticeOrder is the order of a world's notices. None waits once the call that
// caused it has returned, so no snapshot holds any.
type noticeOrder struct {
	eventOrder
	holds int // changes under way that observers must not see half done
}

func (s *Store[T]) observe(kind noticeKind, observer func(Entity, T)) {
	s.w.mustBeSerial()
	if s.notices == nil {
		s.notices = &Events[notice[T]]{w: s.w, among: &s.w.notices.eventOrder, name: "about " + s.key()}
	}
	s.notices.Handle(func(n notice[T]) {
		if n.kind == kind {
			observer(n.entity, n.value)
		}
	})
}

// noteRemoved queues notice that e is about to lose its component.
func (s *Store[T]) noteRemoved(e Entity) { s.notices.Send(notice[T]{removed, e, *s.find(e)}) }

// tellAdded gives notice of e's new component, and returns it as the observers leave it.
func (s *Store[T]) tellAdded(e Entity) *T {
	s.notices.Send(notice[T]{added, e, *s.find(e)})
	s.w.notices.deliver()
	return s.find(e)
}

// replaceObserved gives e another value, and tells of the old one's going and the new one's coming.
func (s *Store[T]) replaceObserved(e Entity, value T) *T {
	s.noteRemoved(e)
	*s.find(e) = value
	return s.tellAdded(e)
}

// hold keeps observers waiting until the matching release.
func (n *noticeOrder) hold() { n.holds++ }

func (n *noticeOrder) release() {
	n.holds--
	n.deliver()
}

// deliver runs the observers of what has been queued, unless they are held or already running.
func (n *noticeOrder) deliver() {
	if len(n.order) > 0 && n.holds == 0 {
		n.drain()
	}
}
