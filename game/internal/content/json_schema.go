package content

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// JSONSchema describes any one file of a pack, for editors. It is made from the tags that
// guide the decoder, and refuses nothing that the decoder takes. What only the whole pack
// can show, such as a name that leads nowhere, is left to the check.
//
// It is of draft 7, since editors of TOML know no later one well.
func JSONSchema(extensions ...Extension) *jsonschema.Schema {
	w := schemaWriter{definitions: map[string]*jsonschema.Schema{}, extensions: extensions}
	root := w.table(reflect.TypeFor[Pack](), tableUse{})
	root.Schema = "http://json-schema.org/draft-07/schema#"
	root.Title = "A file of an Undercroft content pack"
	root.Definitions = w.definitions
	return root
}

// schemaWriter gathers the schema of each kind of table, once.
type schemaWriter struct {
	definitions map[string]*jsonschema.Schema
	extensions  []Extension
}

// tableUse is how a table stands in a pack.
type tableUse struct {
	// whole is set within a list. Any other table may inherit what it lacks, or have
	// some of its keys in another file, so nothing can be required of it.
	whole bool
	// prefab is set for a definition that may inherit.
	prefab bool
}

// value describes what a key of some type takes.
func (w *schemaWriter) value(t reflect.Type, f field, whole bool) *jsonschema.Schema {
	if plain := plainSchema(t, f); plain != nil {
		return plain
	}
	if index, ok := reflect.TypeAssert[catalogue](reflect.New(t)); ok {
		return &jsonschema.Schema{
			Type:                 "object",
			PropertyNames:        &jsonschema.Schema{Pattern: validID.String()},
			AdditionalProperties: w.reference(index.element(), tableUse{prefab: f.prefab}),
		}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return w.value(t.Elem(), f, whole)
	case reflect.Slice:
		list := &jsonschema.Schema{Type: "array", Items: w.member(t.Elem(), f.ofItems(), true)}
		list.MinItems, list.MaxItems = lengthBounds(f)
		return list
	case reflect.Map:
		mapping := &jsonschema.Schema{Type: "object", AdditionalProperties: w.member(t.Elem(), f.ofMapValues(), whole)}
		if f.ref != "" {
			mapping.Description = fmt.Sprintf("Each key is the id of a [%s.ID].", f.ref)
		}
		if keys := plainSchema(t.Key(), field{}); keys.Enum != nil {
			mapping.PropertyNames = keys
		}
		return mapping
	case reflect.Struct:
		return w.table(t, tableUse{whole: whole}) // in place, since a description beside a $ref is ignored
	}
	panic(fmt.Sprintf("content: %s is a %v, which has no schema", f.key, t))
}

// member describes an item of a list, or a value of a map.
func (w *schemaWriter) member(t reflect.Type, f field, whole bool) *jsonschema.Schema {
	if t.Kind() == reflect.Pointer && plainSchema(t, f) == nil {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct && t.Name() != "" {
		return w.reference(t, tableUse{whole: whole})
	}
	return w.value(t, f, whole)
}

// reference points to the definition of a table.
func (w *schemaWriter) reference(t reflect.Type, use tableUse) *jsonschema.Schema {
	name := path.Base(t.PkgPath()) + "." + t.Name()
	if use.whole {
		name += ".whole"
	}
	if w.definitions[name] == nil {
		w.definitions[name] = new(jsonschema.Schema) // first, for a table that holds its own kind
		*w.definitions[name] = *w.table(t, use)
	}
	return &jsonschema.Schema{Ref: "#/definitions/" + name}
}

func (w *schemaWriter) table(t reflect.Type, use tableUse) *jsonschema.Schema {
	table := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: nothing()}
	table.DependencySchemas = map[string]*jsonschema.Schema{}
	add := func(key string, value *jsonschema.Schema) {
		table.Properties[key] = value
		table.PropertyOrder = append(table.PropertyOrder, key)
	}
	if use.prefab {
		add(extendsKey, extendsSchema())
		add(abstractKey, &jsonschema.Schema{Type: "boolean", Description: "It is only a parent: it may lack required keys, and nothing but extends may name it."})
	}
	fields := slices.DeleteFunc(fieldsOf(t), func(f field) bool { return f.of != "" })
	for _, f := range fields {
		fieldType := t.FieldByIndex(f.index).Type
		value := w.value(fieldType, f, use.whole)
		describe(value, f)
		add(f.key, value)
		if f.required && use.whole {
			table.Required = append(table.Required, f.key)
		}
		if _, chooses := reflect.TypeAssert[selector](reflect.Zero(fieldType)); chooses {
			// Taplo completes nothing in a table that has an allOf of its own.
			table.DependencySchemas[f.key] = &jsonschema.Schema{AllOf: choices(value, fieldType, f, fields, use)}
		}
	}
	for _, f := range fieldsOf(t) {
		if f.of != "" {
			chooser := fields[slices.IndexFunc(fields, func(c field) bool { return c.key == f.of })]
			w.extend(table, f, t.FieldByIndex(chooser.index).Type, use.whole)
		}
	}
	return table
}

// extend lets a table choose the extensions of an enum, each with its own options.
func (w *schemaWriter) extend(table *jsonschema.Schema, options field, enum reflect.Type, whole bool) {
	for _, x := range w.extensions {
		if x.Enum != enum {
			continue
		}
		if table.Properties[options.key] == nil {
			table.Properties[options.key] = &jsonschema.Schema{Type: "object", Description: "The keys of a " + options.of + " that the program adds."}
			table.PropertyOrder = append(table.PropertyOrder, options.key)
			table.DependencySchemas[options.key] = new(jsonschema.Schema)
		}
		word, rules := table.Properties[options.of], table.DependencySchemas[options.key]
		word.Enum = append(word.Enum, x.Name)
		rules.AllOf = append(rules.AllOf, &jsonschema.Schema{
			If:   &jsonschema.Schema{Required: []string{options.of}, Properties: map[string]*jsonschema.Schema{options.of: {Enum: word.Enum[len(word.Enum)-1:]}}},
			Then: &jsonschema.Schema{Properties: map[string]*jsonschema.Schema{options.key: w.table(x.Options, tableUse{whole: whole})}},
		})
	}
}

// choices holds a table to the keys of its kind, as the decoder's selectedKeys does. It
// also notes those keys in the schema of the word that chooses.
func choices(word *jsonschema.Schema, t reflect.Type, chooser field, fields []field, use tableUse) (rules []*jsonschema.Schema) {
	var notes []string
	for _, choice := range word.Enum {
		kind, _ := reflect.TypeAssert[selector](reflect.ValueOf(choice).Convert(t))
		needs, takes := kind.Keys()
		then := &jsonschema.Schema{PropertyNames: new(jsonschema.Schema)}
		for _, f := range fields {
			if !f.dependsOn(chooser) || slices.Contains(needs, f.key) || slices.Contains(takes, f.key) {
				then.PropertyNames.Enum = append(then.PropertyNames.Enum, f.key)
			}
		}
		if use.prefab {
			then.PropertyNames.Enum = append(then.PropertyNames.Enum, extendsKey, abstractKey)
		}
		if use.whole {
			then.Required = needs
		}
		chosen := &jsonschema.Schema{Properties: map[string]*jsonschema.Schema{chooser.key: {Const: &choice}}}
		rules = append(rules, &jsonschema.Schema{If: chosen, Then: then})
		notes = append(notes, strings.TrimSpace(sentence("Needs ", needs)+sentence(" May have ", takes)))
	}
	word.Extra = map[string]any{"x-taplo": map[string]any{"docs": map[string]any{"enumValues": notes}}}
	return rules
}

func sentence(opening string, keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	return opening + strings.Join(keys, ", ") + "."
}

// describe puts a key's own description before what its type says, and adds its default.
func describe(value *jsonschema.Schema, f field) {
	parts := []string{f.doc, value.Description}
	if value.Items != nil && value.Items.Type == "string" && f.ref != "" {
		parts = append(parts, fmt.Sprintf("Each is the id of a [%s.ID].", f.ref))
	}
	if f.required {
		parts = append(parts, "Required.")
	}
	value.Description = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
	switch _, err := strconv.Atoi(f.fallback); {
	case f.fallback == "":
	case value.Type == "boolean", err == nil && value.Type != "string":
		value.Default = json.RawMessage(f.fallback)
	default:
		value.Default, _ = json.Marshal(f.fallback) // a string always can be
	}
}

func extendsSchema() *jsonschema.Schema {
	return &jsonschema.Schema{
		Types: []string{"string", "array"}, Items: &jsonschema.Schema{Type: "string"}, MaxItems: new(maxParents),
		Description: "The id of a parent, or a list of them. It takes from them every key that it does not set itself, and a later parent wins.",
	}
}

// nothing is the schema that no value fits.
func nothing() *jsonschema.Schema { return &jsonschema.Schema{Not: new(jsonschema.Schema)} }
