package delta

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/tinylib/msgp/msgp"
)

// These bound what a damaged message can allocate: the length of a slice, and the bytes for one change.
const (
	maxLength      = 1 << 18
	maxChangeBytes = 16 << 20
)

var (
	errRange    = errors.New("a position or length is out of range")
	errTooLarge = errors.New("it would take too much memory")
	errTrailing = errors.New("there are bytes after its end")
)

// reader applies changes. Its methods take the old value, which they leave as it
// is, and a copy of it to change. What the two share is copied before it is
// changed, so a slice is reused only if the copy has one of its own.
type reader struct {
	data  []byte
	err   error // the first; every list then ends
	cache cache

	allocated, limit int // in bytes
}

func (r *reader) read(data []byte, s *shape, old, now reflect.Value) error {
	r.data, r.allocated, r.limit = data, 0, maxChangeBytes
	r.change(s, old, now)
	if len(r.data) > 0 {
		r.fail(errTrailing)
	}
	r.data = nil
	if r.err != nil {
		return fmt.Errorf("the change to a %v cannot be read: %w", now.Type(), r.err)
	}
	return nil
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// allocate counts memory that is about to be taken, and reports whether all is well.
func (r *reader) allocate(count int, of reflect.Type) bool {
	r.allocated += count * int(of.Size())
	if r.allocated > r.limit {
		r.fail(errTooLarge)
	}
	return r.err == nil
}

// take reads one MessagePack value.
func take[T any](r *reader, read func([]byte) (T, []byte, error)) T {
	value, rest, err := read(r.data)
	r.data = rest
	r.fail(err)
	return value
}

// below reads a number from 0 up to a limit, and reports whether all is well.
func (r *reader) below(limit int) (n int, ok bool) {
	n = take(r, msgp.ReadIntBytes)
	if n < 0 || n >= limit {
		r.fail(errRange)
	}
	return n, r.err == nil
}

// takeNil reads nil if that comes next, and reports whether it did.
func (r *reader) takeNil() bool {
	if !msgp.IsNil(r.data) {
		return false
	}
	r.data = r.data[msgp.NilSize:]
	return true
}

// list calls apply with the position of each entry of a list.
func (r *reader) list(limit int, apply func(position int)) {
	for r.err == nil && !r.takeNil() {
		if position, ok := r.below(limit); ok {
			apply(position)
		}
	}
}

func (r *reader) change(s *shape, old, now reflect.Value) {
	switch s.form {
	case boolean:
		now.SetBool(take(r, msgp.ReadBoolBytes))
	case signed:
		now.SetInt(old.Int() + take(r, msgp.ReadInt64Bytes))
	case unsigned:
		now.SetUint(old.Uint() + uint64(take(r, msgp.ReadInt64Bytes)))
	case float:
		now.SetFloat(take(r, msgp.ReadFloat64Bytes))
	case text:
		now.SetString(take(r, msgp.ReadStringBytes))
	case record:
		r.list(len(s.fields), func(i int) {
			if place := s.places[i]; place == lost {
				r.skip(s.fields[i])
			} else {
				r.change(s.fields[i], old.Field(place), now.Field(place))
			}
		})
	case array:
		r.elements(s, s.length, old, now)
	case block:
		r.list(s.length, func(i int) { copy(now.Bytes()[min(i, now.Len()):], take(r, msgp.ReadBytesZC)) })
	case sequence:
		r.resize(old, now)
		r.elements(s, now.Len(), old, now)
	case keyed:
		r.resize(old, now)
		r.list(now.Len(), func(i int) {
			before := s.at(old, take(r, msgp.ReadIntBytes))
			now.Index(i).Set(before)
			r.change(s.elem, before, now.Index(i))
		})
	case pointer:
		r.pointer(s, old, now)
	}
}

// elements reads a list for an array or a slice that was written with some length.
func (r *reader) elements(s *shape, length int, old, now reflect.Value) {
	r.list(length, func(i int) {
		if i < now.Len() {
			r.change(s.elem, s.at(old, i), now.Index(i))
		} else {
			r.skip(s.elem)
		}
	})
}

// skip passes over a change for which the type has no place any more.
func (r *reader) skip(s *shape) {
	switch s.form {
	case record:
		r.list(len(s.fields), func(i int) { r.skip(s.fields[i]) })
	case array:
		r.list(s.length, func(int) { r.skip(s.elem) })
	case block:
		r.list(s.length, func(int) { take(r, msgp.ReadBytesZC) })
	case sequence, keyed:
		length, _ := r.below(maxLength)
		r.list(length, func(int) {
			if s.form == keyed {
				take(r, msgp.ReadIntBytes)
			}
			r.skip(s.elem)
		})
	case pointer:
		if !r.takeNil() && take(r, msgp.ReadBoolBytes) {
			r.skip(s.elem)
		}
	case boolean:
		take(r, msgp.ReadBoolBytes)
	case signed, unsigned:
		take(r, msgp.ReadInt64Bytes)
	case float:
		take(r, msgp.ReadFloat64Bytes)
	case text:
		take(r, msgp.ReadStringZC)
	}
}

// resize gives a slice its new length, in memory of its own.
func (r *reader) resize(old, now reflect.Value) {
	length, ok := r.below(maxLength)
	if !ok || !r.allocate(length, now.Type().Elem()) {
		return
	}
	if now.UnsafePointer() == old.UnsafePointer() {
		now.SetZero()
	}
	now.SetLen(0)
	now.Grow(length)
	now.SetLen(length)
	for i := reflect.Copy(now, old); i < length; i++ {
		now.Index(i).SetZero()
	}
}

func (r *reader) pointer(s *shape, old, now reflect.Value) {
	switch {
	case r.takeNil():
		now.SetZero()
	case s.cached && msgp.NextType(r.data) != msgp.BoolType:
		if place, ok := r.below(len(r.cache.pointers)); ok {
			now.Set(r.cache.pointers[place])
		}
	case take(r, msgp.ReadBoolBytes) && r.allocate(1, now.Type().Elem()):
		before, fresh := s.target(old), reflect.New(s.elem.zero.Type())
		fresh.Elem().Set(before)
		r.change(s.elem, before, fresh.Elem())
		now.Set(fresh)
		if s.cached {
			r.cache.add(fresh)
		}
	}
}
