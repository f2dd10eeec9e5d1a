package api

import (
	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/server/internal/web/api/shape"
)

// form is the keys that a client's message takes. It is filled in by decoding
// nothing: each reader notes what it would have taken. A nil form notes nothing.
type form struct {
	order    []string
	values   map[string]*jsonschema.Schema
	optional map[string]bool
}

func newForm() *form {
	return &form{values: map[string]*jsonschema.Schema{}, optional: map[string]bool{}}
}

func (f *form) note(key, want string, value func() *jsonschema.Schema) {
	if f != nil && f.values[key] == nil {
		f.order = append(f.order, key)
		f.values[key] = value()
		f.values[key].Description = want
	}
}

// narrow adds limits to a key that has been noted.
func (f *form) narrow(key string, limit func(*jsonschema.Schema)) {
	if f != nil {
		limit(f.values[key])
	}
}

func (f *form) schema(kind, about string) *jsonschema.Schema {
	s := &jsonschema.Schema{
		Description: about, Type: "object", Required: []string{"type"}, PropertyOrder: append([]string{"type"}, f.order...),
		Properties: map[string]*jsonschema.Schema{"type": shape.Const(kind)},
	}
	for _, key := range f.order {
		value := f.values[key]
		if f.optional[key] {
			about := value.Description
			value.Description = ""
			value = shape.OrNull(value)
			value.Description = about
		} else {
			s.Required = append(s.Required, key)
		}
		s.Properties[key] = value
	}
	return s
}
