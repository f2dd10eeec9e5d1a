package delta

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

const (
	// lost is the place of a field that the type no longer has, or has in another form.
	lost = -1
	// Limits on a schema. A view has about a hundred types.
	maxSchemaBytes, maxSchemaTypes = 64 << 10, 1024
)

// formNames are stored, by form.
var formNames = []string{"bool", "int", "uint", "float", "string", "struct", "array", "bytes", "slice", "keyed", "pointer"}

// schemaType describes one type. It refers to others by their place in the schema,
// which is before its own.
type schemaType struct {
	Form   string   `json:"form"`
	Length int      `json:"length,omitzero"`
	Names  []string `json:"names,omitzero"` // of a struct's fields
	Of     []int    `json:"of,omitzero"`    // their types, or else the element's
}

// Schema describes T, which must not contain itself, as a JSON list of types that ends with T.
func Schema[T any]() []byte {
	var types []schemaType
	var add func(reflect.Type) int
	add = func(t reflect.Type) int {
		s := shapeOf(t)
		described := schemaType{Form: formNames[s.form], Length: s.length}
		if s.form == record {
			for field := range t.Fields() {
				described.Names, described.Of = append(described.Names, field.Name), append(described.Of, add(field.Type))
			}
		} else if s.elem != nil {
			described.Of = []int{add(t.Elem())}
		}
		if i := slices.IndexFunc(types, func(other schemaType) bool { return reflect.DeepEqual(other, described) }); i >= 0 {
			return i
		}
		types = append(types, described)
		return len(types) - 1
	}
	add(reflect.TypeFor[T]())
	data, _ := json.Marshal(types) // strings and numbers cannot fail
	return data
}

// storedShape is how a value was written. It belongs to no Go type.
type storedShape struct {
	shape
	names []string
	parts []*storedShape
	bound map[reflect.Type]*shape
}

// parseSchema returns the shape of the type that a schema describes.
func parseSchema(schema []byte) (*storedShape, error) {
	if len(schema) > maxSchemaBytes {
		return nil, fmt.Errorf("its schema takes %d bytes", len(schema))
	}
	var types []schemaType
	if err := json.Unmarshal(schema, &types); err != nil {
		return nil, fmt.Errorf("its schema cannot be read: %w", err)
	}
	if len(types) == 0 || len(types) > maxSchemaTypes {
		return nil, fmt.Errorf("its schema has %d types", len(types))
	}
	var all []*storedShape
	for i, t := range types {
		s, err := t.shape(all)
		if err != nil {
			return nil, fmt.Errorf("type %d of its schema %w", i, err)
		}
		all = append(all, s)
	}
	return all[len(all)-1], nil
}

func (t schemaType) shape(earlier []*storedShape) (*storedShape, error) {
	known := slices.Index(formNames, t.Form)
	if known < 0 {
		return nil, errors.New("is of no known form")
	}
	s := &storedShape{shape: shape{form: form(known), length: t.Length}, names: t.Names, bound: map[reflect.Type]*shape{}}
	for _, i := range t.Of {
		if i < 0 || i >= len(earlier) {
			return nil, errors.New("refers to one that is not before it")
		}
		s.parts = append(s.parts, earlier[i])
	}
	wanted := 0
	switch s.form {
	case record:
		wanted = len(t.Names)
	case array, sequence, keyed, pointer:
		wanted = 1
	}
	if len(s.parts) != wanted {
		return nil, errors.New("has the wrong number of parts")
	}
	for _, part := range s.parts {
		if s.form == record {
			s.fields = append(s.fields, &part.shape)
		} else {
			s.elem = &part.shape
		}
	}
	return s, nil
}

// bind returns the shape that reads what was stored into a type, or nil if they are too unlike.
func (s *storedShape) bind(t reflect.Type) *shape {
	bound, done := s.bound[t]
	if !done {
		bound = s.match(t)
		s.bound[t] = bound
	}
	return bound
}

func (s *storedShape) match(t reflect.Type) *shape {
	today := shapeOf(t)
	bound := &shape{form: s.form, zero: today.zero, length: s.length}
	both := func(a, b form) bool { return (s.form == a || s.form == b) && (today.form == a || today.form == b) }
	switch {
	case both(signed, unsigned):
		bound.form = today.form
	case s.form != today.form && !both(sequence, keyed):
		return nil
	case s.form == record:
		for i, name := range s.names {
			place, part := matchField(t, name, s.parts[i])
			if slices.Contains(bound.places, place) { // a name that is repeated
				place = lost
			}
			bound.places, bound.fields = append(bound.places, place), append(bound.fields, part)
		}
	case s.elem != nil:
		bound.elem = s.parts[0].bind(t.Elem())
		if bound.elem == nil {
			return nil
		}
	}
	return bound
}

func matchField(t reflect.Type, name string, stored *storedShape) (place int, part *shape) {
	if field, found := t.FieldByName(name); found && len(field.Index) == 1 {
		if part := stored.bind(field.Type); part != nil {
			return field.Index[0], part
		}
	}
	return lost, &stored.shape
}
