package content

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"

	"example.com/undercroft/game/wire"
)

// Extension is a word that a program adds to one of the enums, such as a kind of effect.
// A table that chooses it may have options, in the field whose tag "of" names that choice.
// They have a table to themselves so that no key of a later release can clash with one.
type Extension struct {
	Enum    reflect.Type
	Name    string
	Options reflect.Type // a struct, with the tags of field.go
	// Bind gives the value of that field. The pack has yet to be filled in.
	Bind func(options reflect.Value, pack *Pack) reflect.Value
}

// Check says what keeps the extension from being used.
func (x Extension) Check() error {
	switch {
	case !validID.MatchString(x.Name):
		return fmt.Errorf("a name is up to %d lower-case letters, digits and _", maxIDLength)
	case slices.Contains(reflect.Zero(x.Enum).Interface().(enum).Words(), x.Name):
		return errors.New("that name is built in; choose another")
	case x.Options.Kind() != reflect.Struct:
		return fmt.Errorf("its options are a %v; make them a struct, or struct{} for none", x.Options)
	}
	return checkTags(x.Options)
}

// checkTags finds the mistakes for which the decoder would panic on meeting a type.
func checkTags(t reflect.Type) (err error) {
	defer func() {
		if mistake := recover(); mistake != nil {
			err = fmt.Errorf("its options cannot be read: %v", mistake)
		}
	}()
	mustBeReadable(t, field{}, map[reflect.Type]bool{})
	return nil
}

func mustBeReadable(t reflect.Type, f field, seen map[reflect.Type]bool) {
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[wire.Tick]():
		bounds(f, 0, 0, time.ParseDuration)
	case t.Kind() == reflect.String, t.Kind() == reflect.Bool, zero.CanInt(), zero.CanUint():
		bounds(f, 0, 0, strconv.Atoi)
	case t.Kind() == reflect.Slice:
		bounds(f, 0, 0, strconv.Atoi)
		mustBeReadable(t.Elem(), field{key: f.key}, seen)
	case t.Kind() == reflect.Pointer, t.Kind() == reflect.Map && t.Key().Kind() == reflect.String:
		mustBeReadable(t.Elem(), f, seen)
	case t.Kind() != reflect.Struct:
		panic(fmt.Sprintf("%s is a %v; use whole numbers, text, bools, wire.Tick, and slices, maps and structs of those", f.key, t))
	case !seen[t]:
		seen[t] = true
		for _, part := range fieldsOf(t) {
			if part.ref != "" && !slices.ContainsFunc(fieldsOf(reflect.TypeFor[Pack]()), func(f field) bool { return f.key == part.ref }) {
				panic(fmt.Sprintf("%s refers to %q, which is nothing that a pack defines", part.key, part.ref))
			}
			mustBeReadable(t.FieldByIndex(part.index).Type, part, seen)
		}
	}
}

// words lists an enum's own, and then those that have been added to it.
func (d *decoder) words(choice enum) []string {
	words := choice.Words()
	for _, x := range d.extensions {
		if x.Enum == reflect.TypeOf(choice) {
			words = append(words, x.Name)
		}
	}
	return words
}

// options fills the field of a table that holds the extension which the table has chosen, if it has.
func (d *decoder) options(table *node, holder, s slot) {
	fields := d.fields[holder.into.Type()]
	word := holder.into.FieldByIndex(fields[slices.IndexFunc(fields, func(f field) bool { return f.key == s.of })].index)
	given := table.fields[s.key]
	i := slices.IndexFunc(d.extensions, func(x Extension) bool { return x.Enum == word.Type() && x.Name == word.String() })
	if i < 0 {
		switch chosen := table.fields[s.of]; {
		case given == nil || d.flawed[join(holder.path, s.of)] || s.draft && chosen == nil:
		case word.IsZero():
			d.refuse(given, s, "there is no "+s.of+" to take these", "remove them, or add the "+s.of)
		default:
			d.refuse(given, s, fmt.Sprintf("the %s %q is built in, and takes no options", s.of, word.String()), "remove them")
		}
		return
	}
	if given == nil {
		given = table.child(s.key, formTable, table.at)
	}
	options := reflect.New(d.extensions[i].Options).Elem()
	d.value(given, slot{path: s.path, into: options, draft: s.draft})
	s.into.Set(d.extensions[i].Bind(options, d.pack))
}

// selectorOf is what decides the keys of a table: the extension that it has chosen, or else the word itself.
func (d *decoder) selectorOf(holder slot, chooser field) (selector, bool) {
	for _, f := range d.fields[holder.into.Type()] {
		if custom := holder.into.FieldByIndex(f.index); f.of == chooser.key && !custom.IsZero() {
			return reflect.TypeAssert[selector](custom)
		}
	}
	if chooser.of != "" {
		return nil, false
	}
	return reflect.TypeAssert[selector](holder.into.FieldByIndex(chooser.index))
}
