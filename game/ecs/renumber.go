package ecs

import (
	"reflect"
	"slices"
)

// renumbering gives the entities and timers of a tree new ids, as it leaves a
// world or enters one. Any other id becomes zero.
type renumbering struct {
	entities map[Entity]Entity
	// timers serves all sets of timers alike, since a TimerID in a component does
	// not say which set it is of.
	timers map[TimerID]TimerID
}

// newRenumbering maps from[i] to to[i], and the timers, in their order, to the ids that follow last.
func newRenumbering(from, to []Entity, timers []TimerID, last TimerID) renumbering {
	r := renumbering{make(map[Entity]Entity, len(from)), map[TimerID]TimerID{}}
	for i, e := range from {
		r.entities[e] = to[i]
	}
	slices.Sort(timers)
	for _, id := range slices.Compact(timers) {
		last++
		r.timers[id] = last
	}
	return r
}

// copyLinks adds to one graph the links that another has within the tree.
func (r renumbering) copyLinks(from linkGraph, to *linkGraph) {
	to.prepare()
	for old, e := range r.entities { // the order is of no matter: each has lists of its own
		r.copyRelatives(from.children[old], to.children, e)
		r.copyRelatives(from.parents[old], to.parents, e)
	}
}

func (r renumbering) copyRelatives(relatives []Entity, to links, e Entity) {
	for _, old := range relatives {
		if relative, inTree := r.entities[old]; inTree {
			to[e] = append(to[e], relative)
		}
	}
}

// renumbered returns a deep copy of value with its ids changed.
func renumbered[T any](r renumbering, value T) T {
	value = deepCopy(value)
	r.apply(reflect.ValueOf(&value).Elem())
	return value
}

// apply changes the ids in the addressable v, and reports whether any was lost.
func (r renumbering) apply(v reflect.Value) (lost bool) {
	switch v.Kind() {
	case reflect.Uint64:
		return r.applyToID(v)
	case reflect.Struct:
		for i := range v.NumField() {
			if isSaved(v.Type().Field(i)) {
				lost = r.apply(v.Field(i)) || lost
			}
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			lost = r.apply(v.Index(i)) || lost
		}
	case reflect.Pointer:
		return !v.IsNil() && r.apply(v.Elem())
	case reflect.Map:
		r.applyToMap(v)
	default: // a plain value is no id, and one in an interface does not come back from JSON as an id
	}
	return lost
}

func (r renumbering) applyToID(v reflect.Value) (lost bool) {
	old := v.Uint()
	switch v.Type() {
	case reflect.TypeFor[Entity]():
		v.SetUint(uint64(r.entities[Entity(old)]))
	case reflect.TypeFor[TimerID]():
		v.SetUint(uint64(r.timers[TimerID(old)]))
	}
	return old != 0 && v.Uint() == 0
}

// applyToMap drops the entries whose keys are lost, which would otherwise collide at zero.
func (r renumbering) applyToMap(v reflect.Value) {
	if v.IsNil() {
		return
	}
	m := reflect.MakeMapWithSize(v.Type(), v.Len())
	for oldKey, oldValue := range v.Seq2() {
		key, value := addressable(oldKey), addressable(oldValue)
		if lost := r.apply(key); !lost {
			r.apply(value)
			m.SetMapIndex(key, value)
		}
	}
	v.Set(m)
}
