package ecs

import (
	"fmt"
	"iter"
	"math"
)

// Entity names a thing in a world; zero is none. The low 32 bits are a slot
// and the high 32 count how often that slot has been reused, so the id of a
// despawned entity never reaches a new one.
type Entity uint64

func (e Entity) slot() uint32       { return uint32(e) }
func (e Entity) generation() uint32 { return uint32(e >> 32) }

// slots holds each live entity at its own slot. A vacant slot holds the
// generation of its next tenant over slot number zero, which is never let.
type slots []Entity

func (s slots) alive(e Entity) bool {
	i := int(e.slot())
	return i != 0 && i < len(s) && s[i] == e
}

// Spawn makes an entity with no components.
func (w *World) Spawn() Entity {
	w.mustBeSerial()
	w.live++
	if n := len(w.free); n > 0 {
		i := w.free[n-1]
		w.free = w.free[:n-1]
		w.slots[i] |= Entity(i)
		return w.slots[i]
	}
	e := Entity(len(w.slots))
	w.slots = append(w.slots, e)
	return e
}

// Despawn removes e with its components, links and timers, and reports whether
// it was alive. Its children live on; see [World.DespawnTree].
func (w *World) Despawn(e Entity) bool {
	w.mustBeSerial()
	if !w.Alive(e) {
		return false
	}
	w.notices.hold()
	for _, s := range w.stores {
		s.Remove(e)
	}
	for _, t := range w.timers {
		t.CancelAll(e)
	}
	w.graph.isolate(e)
	w.live--
	w.slots[e.slot()] = Entity(e.generation()+1) << 32
	// A slot that has run out of generations is retired, not wrapped round.
	if e.generation() < math.MaxUint32 {
		w.free = append(w.free, e.slot())
	}
	w.notices.release()
	return true
}

// Alive reports whether e has been spawned and not despawned.
func (w *World) Alive(e Entity) bool { return w.slots.alive(e) }

// Len is the number of live entities.
func (w *World) Len() int { return w.live }

// Entities visits every live entity.
func (w *World) Entities() iter.Seq[Entity] { return w.visit(Everything()) }

func (w *World) mustBeAlive(e Entity, action, name string) {
	if !w.Alive(e) {
		panic(fmt.Sprintf("ecs: cannot %s %q: entity %d is not alive", action, name, e))
	}
}
