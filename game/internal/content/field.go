package content

import (
	"fmt"
	"reflect"
	"strings"
)

// field is one key of a table, as the tags of a struct's field describe it:
//
//	toml:"key"             "-" is not read; an embedded struct's keys are its holder's
//	check:"required"       present, and not empty
//	check:"min=1,max=9"    a number, a time, a map's values, or the length of a text or list
//	default:"2s"           if absent, even when the struct (not a pointer to it) is absent too
//	ref:"ability"          a text, a list's texts or a map's keys name entries of that Index
//	formula:"dice,amount"  dice allows roll; other words are names, after the stats
//	prefab:"true"          the entries of an Index may inherit
//	mentions:"flag,stat"   any word of a text may name an entry of these
//	use:"asks"             what it names is not brought into play by it (see mentions.go)
//	of:"kind"              holds the Extension that an earlier key has chosen, read from its options
//	doc:"What it means."   for authors, in the JSON Schema
//
// A mistake in a tag is the programmer's, and panics.
type field struct {
	key      string
	index    []int
	required bool
	min, max string
	fallback string
	ref      string
	formula  []string
	prefab   bool
	mentions []string
	use      use
	doc      string
	of       string
}

// ofItems is what holds for each item of a list.
func (f field) ofItems() field {
	return field{ref: f.ref, formula: f.formula, mentions: f.mentions, use: f.use}
}

// ofMapKeys is what holds for each key of a map.
func (f field) ofMapKeys() field { return field{ref: f.ref, use: f.use} }

// ofMapValues is what holds for each value of a map.
func (f field) ofMapValues() field { return field{min: f.min, max: f.max, formula: f.formula} }

// dependsOn reports whether a selector's word decides if the key may be given. The keys
// of a struct that embeds the selector's are free of it, and so are an extension's options.
func (f field) dependsOn(chooser field) bool {
	return len(f.index) >= len(chooser.index) && !f.required && f.key != chooser.key && f.of == ""
}

// enum is a string type that takes only certain words.
type enum interface{ Words() []string }

// selector is an enum that decides which other keys its table needs and takes.
type selector interface {
	Keys() (needs, takes []string)
}

// catalogue is any Index.
type catalogue interface {
	// add appends an empty definition and returns it, to be filled in.
	add(id string) reflect.Value
	// element is the type of a definition.
	element() reflect.Type
}

func (x *Index[T]) add(id string) reflect.Value {
	if x.ByID == nil {
		x.ByID = map[string]*T{}
	}
	definition := new(T)
	x.List, x.ByID[id] = append(x.List, definition), definition
	v := reflect.ValueOf(definition).Elem()
	if f := v.FieldByName("ID"); f.IsValid() {
		f.SetString(id)
	}
	return v
}

func (x *Index[T]) element() reflect.Type { return reflect.TypeFor[T]() }

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		key := f.Tag.Get("toml")
		if !f.IsExported() || key == "-" || f.Anonymous {
			continue
		}
		if key == "" {
			panic(fmt.Sprintf("content: %v.%s has no toml tag", t, f.Name))
		}
		parsed := field{
			key: key, index: f.Index, fallback: f.Tag.Get("default"), ref: f.Tag.Get("ref"),
			formula: tagWords(f, "formula"), prefab: f.Tag.Get("prefab") == "true",
			mentions: tagWords(f, "mentions"), use: use(f.Tag.Get("use")), doc: f.Tag.Get("doc"), of: f.Tag.Get("of"),
		}
		for _, word := range tagWords(f, "check") {
			switch name, value, _ := strings.Cut(word, "="); name {
			case "required":
				parsed.required = true
			case "min":
				parsed.min = value
			case "max":
				parsed.max = value
			default:
				panic(fmt.Sprintf("content: %v.%s has the unknown check %q", t, f.Name, word))
			}
		}
		fields = append(fields, parsed)
	}
	return fields
}

func tagWords(f reflect.StructField, tag string) []string {
	return strings.Fields(strings.ReplaceAll(f.Tag.Get(tag), ",", " "))
}

// bounds reads the field's min and max, which are otherwise low and high.
func bounds[T any](f field, low, high T, parse func(string) (T, error)) (T, T) {
	read := func(text string, otherwise T) T {
		if text == "" {
			return otherwise
		}
		bound, err := parse(text)
		if err != nil {
			panic(fmt.Sprintf("content: the bound of %s: %v", f.key, err))
		}
		return bound
	}
	return read(f.min, low), read(f.max, high)
}
