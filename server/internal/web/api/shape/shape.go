// Package shape describes in JSON Schema what Go types are marshalled as. It knows
// nothing of the game. Its schemas are open: an object may gain keys, and a set of
// words may gain words.
//
// A field's tag about:"..." is its description, and words:"NAME" says that its
// strings are of a set given to [Definitions.AddWords].
package shape

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// Definitions is the "$defs" of a schema.
type Definitions map[string]*jsonschema.Schema

const refPrefix = "#/$defs/"

// Ref refers to a definition.
func Ref(name string) *jsonschema.Schema { return &jsonschema.Schema{Ref: refPrefix + name} }

// Const is the schema of one string.
func Const(word string) *jsonschema.Schema { return &jsonschema.Schema{Const: new(any(word))} }

// OrNull is a schema that null meets too.
func OrNull(s *jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s, {Type: "null"}}}
}

// When is the schema of an object that, if a key has one of some words, meets another schema.
func When(key string, words []string, then *jsonschema.Schema) *jsonschema.Schema {
	condition := &jsonschema.Schema{Required: []string{key}, Properties: map[string]*jsonschema.Schema{key: Enum(words)}}
	return &jsonschema.Schema{If: condition, Then: then}
}

// Enum is the schema of a closed set of words.
func Enum(words []string) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, word := range words {
		s.Enum = append(s.Enum, word)
	}
	return s
}

// AddWords defines an open set of words, each with a meaning that may be empty.
func (d Definitions) AddWords(name string, meanings map[string]string) {
	s := &jsonschema.Schema{Type: "string"}
	for _, word := range slices.Sorted(maps.Keys(meanings)) {
		known := Const(word)
		known.Description = meanings[word]
		s.AnyOf = append(s.AnyOf, known)
	}
	s.AnyOf = append(s.AnyOf, &jsonschema.Schema{Description: "a word of a later release"})
	d["words."+name] = s
}

// Object describes a struct, and defines the structs within it.
func (d Definitions) Object(t reflect.Type) *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || !field.IsExported() {
			continue
		}
		held := field.Type
		if options == "" {
			object.Required = append(object.Required, key)
		} else if held.Kind() == reflect.Pointer { // which is left out, and so never null
			held = held.Elem()
		}
		property := d.value(held, field.Tag.Get("words"))
		property.Description = field.Tag.Get("about")
		object.Properties[key] = property
		object.PropertyOrder = append(object.PropertyOrder, key)
	}
	return object
}

func (d Definitions) value(t reflect.Type, words string) *jsonschema.Schema {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Format: "date-time"}
	case t == reflect.TypeFor[json.RawMessage]():
		return &jsonschema.Schema{Type: "object"}
	case kind == reflect.Pointer:
		return OrNull(d.value(t.Elem(), words))
	case kind == reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: d.value(t.Elem(), words)}
	case kind == reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: d.value(t.Elem(), words)}
	case kind == reflect.Struct:
		name := nameOf(t)
		if d[name] == nil {
			d[name] = new(jsonschema.Schema) // first, since it may hold itself
			*d[name] = *d.Object(t)
		}
		return Ref(name)
	case words != "":
		return Ref("words." + words)
	}
	return Scalar(t)
}

// Scalar describes a string, a truth or a whole number.
func Scalar(t reflect.Type) *jsonschema.Schema {
	s, err := jsonschema.ForType(t, nil)
	if err != nil {
		panic(fmt.Sprintf("shape: %v", err))
	}
	return s
}

var innerCapital = regexp.MustCompile(`(.)([A-Z])`)

// nameOf is as in "api.floor_address".
func nameOf(t reflect.Type) string {
	return path.Base(t.PkgPath()) + "." + strings.ToLower(innerCapital.ReplaceAllString(t.Name(), "${1}_$2"))
}
