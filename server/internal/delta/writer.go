package delta

import (
	"reflect"

	"github.com/tinylib/msgp/msgp"
)

// runGap is how many unchanged bytes end a run. Fewer cost less than a new run does.
const runGap = 5

// writer writes changes. Each of its methods writes one that is valid even if
// nothing has changed, and reports whether anything has.
type writer struct {
	data  []byte
	cache cache
	// uncached is for a reader that may pass over some fields, and so miss what they add to the cache.
	uncached bool
}

func (w *writer) append(data []byte, s *shape, old, now reflect.Value) []byte {
	w.data = data
	w.change(s, old, now)
	data, w.data = w.data, nil
	return data
}

func (w *writer) change(s *shape, old, now reflect.Value) (changed bool) {
	switch s.form {
	case boolean:
		w.data = msgp.AppendBool(w.data, now.Bool())
	case signed:
		w.data = msgp.AppendInt64(w.data, now.Int()-old.Int())
	case unsigned:
		w.data = msgp.AppendInt64(w.data, int64(now.Uint()-old.Uint()))
	case float:
		w.data = msgp.AppendFloat64(w.data, now.Float())
	case text:
		w.data = msgp.AppendString(w.data, now.String())
	case record:
		if s.equal != nil && s.equal(old, now) {
			return w.endList(false)
		}
		for i, field := range s.fields {
			changed = w.part(i, field, old.Field(i), now.Field(i)) || changed
		}
		return w.endList(changed)
	case array:
		return w.elements(s, old, now)
	case block:
		return w.runs(old.Bytes(), now.Bytes())
	case sequence:
		w.data = msgp.AppendInt(w.data, now.Len())
		return w.elements(s, old, now) || old.Len() != now.Len()
	case keyed:
		w.data = msgp.AppendInt(w.data, now.Len())
		return w.keyedElements(s, old, now) || old.Len() != now.Len()
	case pointer:
		return w.pointer(s, old, now)
	}
	return !plainlySame(s, old, now)
}

// plainlySame reports whether two values can be seen to be equal without looking into their parts.
func plainlySame(s *shape, old, now reflect.Value) bool {
	switch s.form {
	case boolean:
		return old.Bool() == now.Bool()
	case signed:
		return old.Int() == now.Int()
	case unsigned:
		return old.Uint() == now.Uint()
	case float:
		return old.Float() == now.Float()
	case text:
		return old.String() == now.String()
	case sequence, keyed:
		return old.Len() == now.Len() && (now.Len() == 0 || old.UnsafePointer() == now.UnsafePointer())
	case pointer:
		return old.UnsafePointer() == now.UnsafePointer()
	}
	return false
}

// part writes an entry of a list, unless the part is as it was.
func (w *writer) part(position int, s *shape, old, now reflect.Value) (changed bool) {
	if plainlySame(s, old, now) {
		return false
	}
	start := len(w.data)
	w.data = msgp.AppendInt(w.data, position)
	return w.keepIf(w.change(s, old, now), start)
}

// keepIf takes back what was written from start on, unless it tells of a change.
func (w *writer) keepIf(changed bool, start int) bool {
	if !changed {
		w.data = w.data[:start]
	}
	return changed
}

func (w *writer) endList(changed bool) bool {
	w.data = msgp.AppendNil(w.data)
	return changed
}

func (w *writer) elements(s *shape, old, now reflect.Value) (changed bool) {
	for i := range now.Len() {
		changed = w.part(i, s.elem, s.at(old, i), now.Index(i)) || changed
	}
	return w.endList(changed)
}

// keyedElements puts before each change the position that its element had, or -1.
func (w *writer) keyedElements(s *shape, old, now reflect.Value) (changed bool) {
	for i := range now.Len() {
		element := now.Index(i)
		from := findID(s, old, element.Field(s.id).Uint(), i)
		start := len(w.data)
		w.data = msgp.AppendInt(msgp.AppendInt(w.data, i), from)
		differs := w.change(s.elem, s.at(old, from), element)
		changed = w.keepIf(differs || from != i, start) || changed
	}
	return w.endList(changed)
}

// findID searches outwards from a position, since an element seldom moves far.
func findID(s *shape, slice reflect.Value, id uint64, near int) int {
	length := slice.Len()
	for above, below := near, near-1; above < length || below >= 0; above, below = above+1, below-1 {
		if above < length && slice.Index(above).Field(s.id).Uint() == id {
			return above
		}
		if below >= 0 && below < length && slice.Index(below).Field(s.id).Uint() == id {
			return below
		}
	}
	return -1
}

func (w *writer) runs(old, now []byte) (changed bool) {
	for start := 0; start < len(now); start++ {
		if old[start] == now[start] {
			continue
		}
		last := start
		for i := start + 1; i < len(now) && i <= last+runGap; i++ {
			if old[i] != now[i] {
				last = i
			}
		}
		w.data = msgp.AppendBytes(msgp.AppendInt(w.data, start), now[start:last+1])
		start, changed = last, true
	}
	return w.endList(changed)
}

func (w *writer) pointer(s *shape, old, now reflect.Value) (changed bool) {
	if now.IsNil() {
		w.data = msgp.AppendNil(w.data)
		return !old.IsNil()
	}
	cached := s.cached && !w.uncached
	if cached {
		if place := w.cache.find(now); place >= 0 {
			w.data = msgp.AppendInt(w.data, place)
			return true
		}
	}
	w.data = msgp.AppendBool(w.data, true)
	changed = w.change(s.elem, s.target(old), now.Elem()) || old.IsNil()
	if changed && cached {
		w.cache.add(now)
	}
	return changed
}
