package delta

import (
	"crypto/sha256"
	"fmt"
	"io"
	"reflect"
	"sync"

	"example.com/undercroft/game/wire"
)

// form is how the change to a value is written. A "list" below is a position and
// a change for each part that has changed, and then nil.
type form uint8

const (
	boolean  form = iota // the new value
	signed               // new less old
	unsigned             // new less old
	float                // the new value
	text                 // the new value
	record               // a list of fields
	array                // a list of elements
	block                // an array of bytes: a list of runs of new bytes
	sequence             // a slice: its length, and a list of elements
	keyed                // likewise, but each change is from the old element that has the same ID
	pointer              // nil; true and the change to what it points to; or its place in the cache
)

// shape is what the codec needs to know of a type.
type shape struct {
	form   form
	zero   reflect.Value // addressable, and never changed
	fields []*shape      // of a record
	places []int         // where in the type each of those is, or lost
	length int           // of an array or a block, as written
	elem   *shape        // of an array, a slice or a pointer
	id     int           // which field of a keyed slice's elements is the ID
	hint
}

// hint is what reflection cannot tell of a type. It only saves time or bytes.
type hint struct {
	equal  func(a, b reflect.Value) bool // of a record: quicker than going through its fields
	cached bool                          // of a pointer: it leaves views and comes back, so both ends remember it
}

var hints = map[reflect.Type]hint{
	reflect.TypeFor[wire.Actor](): {equal: equal[wire.Actor]},
	reflect.TypeFor[wire.Sight](): {equal: equal[wire.Sight]},
	reflect.TypeFor[*wire.Lore](): {cached: true},
}

func equal[T comparable](a, b reflect.Value) bool {
	return *a.Addr().Interface().(*T) == *b.Addr().Interface().(*T)
}

var shapes sync.Map // by reflect.Type

// shapeOf panics for a type that cannot be encoded.
func shapeOf(t reflect.Type) *shape {
	if s, ok := shapes.Load(t); ok {
		return s.(*shape)
	}
	s := analyse(t, map[reflect.Type]*shape{})
	shapes.Store(t, s)
	return s
}

func analyse(t reflect.Type, seen map[reflect.Type]*shape) *shape {
	if s := seen[t]; s != nil {
		return s
	}
	s := &shape{zero: reflect.New(t).Elem(), hint: hints[t]}
	seen[t] = s
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		s.form = boolean
	case s.zero.CanInt():
		s.form = signed
	case s.zero.CanUint():
		s.form = unsigned
	case s.zero.CanFloat():
		s.form = float
	case kind == reflect.String:
		s.form = text
	case kind == reflect.Struct:
		s.form = record
		for field := range t.Fields() {
			if !field.IsExported() {
				panic(fmt.Sprintf("delta: cannot encode %v, since its field %s is not exported", t, field.Name))
			}
			s.fields, s.places = append(s.fields, analyse(field.Type, seen)), append(s.places, field.Index[0])
		}
	case kind == reflect.Array && t.Elem().Kind() == reflect.Uint8:
		s.form, s.length = block, t.Len()
	case kind == reflect.Array:
		s.form, s.length, s.elem = array, t.Len(), analyse(t.Elem(), seen)
	case kind == reflect.Slice:
		s.form, s.elem = sequence, analyse(t.Elem(), seen)
		if id, ok := idField(t.Elem()); ok {
			s.form, s.id = keyed, id
		}
	case kind == reflect.Pointer:
		s.form, s.elem = pointer, analyse(t.Elem(), seen)
	default:
		panic(fmt.Sprintf("delta: cannot encode %v, since it is a %v", t, kind))
	}
	return s
}

// idField finds the field by which an entity is known as it moves about a slice.
func idField(t reflect.Type) (index int, ok bool) {
	if t.Kind() != reflect.Struct {
		return 0, false
	}
	for field := range t.Fields() {
		if field.Name == "ID" && field.Type == reflect.TypeFor[wire.EntityID]() {
			return field.Index[0], true
		}
	}
	return 0, false
}

// at is an element of a slice, or zero if it has no such element.
func (s *shape) at(slice reflect.Value, i int) reflect.Value {
	if i < 0 || i >= slice.Len() {
		return s.elem.zero
	}
	return slice.Index(i)
}

// target is what a pointer points to, or zero for nil.
func (s *shape) target(p reflect.Value) reflect.Value {
	if p.IsNil() {
		return s.elem.zero
	}
	return p.Elem()
}

// Layout is a short digest that changes when any field within the types is
// added, removed, moved, renamed or retyped.
func Layout(types ...reflect.Type) string {
	digest := sha256.New()
	seen := map[reflect.Type]int{}
	for _, t := range types {
		describe(digest, t, seen)
	}
	return fmt.Sprintf("%.4x", digest.Sum(nil))
}

func describe(w io.Writer, t reflect.Type, seen map[reflect.Type]int) {
	if n, ok := seen[t]; ok {
		fmt.Fprintf(w, "#%d;", n)
		return
	}
	seen[t] = len(seen)
	fmt.Fprintf(w, "%v(", t.Kind())
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			fmt.Fprintf(w, "%s:", field.Name)
			describe(w, field.Type, seen)
		}
	case reflect.Array:
		fmt.Fprintf(w, "%d:", t.Len())
		describe(w, t.Elem(), seen)
	case reflect.Slice, reflect.Pointer:
		describe(w, t.Elem(), seen)
	}
	fmt.Fprint(w, ")")
}
