package ecs

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Schema says which components templates may hold. The top level of a
// template's fields names components, and what is below fills them in. The zero
// Schema is empty; [Declare] adds to it.
//
// A struct field is named by its tag, or else by its own name in lower case.
// The fields of an embedded struct count as the outer one's. A string may fill
// any [encoding.TextUnmarshaler].
type Schema struct {
	// StructTag is the tag that names fields, such as "toml". Empty means "json".
	StructTag string

	types map[string]reflect.Type
}

// Declare lets templates hold a T, under the name that worlds register it by.
// It panics if the name is taken.
func Declare[T any](s *Schema, name string) {
	if s.types[name] != nil {
		panic(fmt.Sprintf("ecs: component %s is declared twice", name))
	}
	if s.types == nil {
		s.types = map[string]reflect.Type{}
	}
	s.types[name] = reflect.TypeFor[T]()
}

// Prefabs is a set of checked templates. It belongs to no world and never
// changes, so any number of worlds and goroutines may share it.
type Prefabs struct {
	schema Schema
	trees  map[string]map[string]any
}

// Compile resolves and checks the templates. Its error is a [TemplateErrors]
// with every mistake.
func (s *Schema) Compile(templates []Template) (*Prefabs, error) {
	schema := Schema{cmp.Or(s.StructTag, "json"), maps.Clone(s.types)}
	trees, errs := inherit(templates)
	for _, t := range templates {
		errs = append(errs, schema.check(t.Name, t.Fields)...)
	}
	if len(errs) > 0 {
		return nil, errs
	}
	return &Prefabs{schema, trees}, nil
}

// check finds the mistakes in one template's own fields.
func (s *Schema) check(template string, fields map[string]any) TemplateErrors {
	d := decoder{tag: s.StructTag, template: template}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if typ := s.types[name]; typ != nil {
			d.field(name, fields[name], reflect.New(typ).Elem())
		} else {
			d.unknown(name, slices.Sorted(maps.Keys(s.types)))
		}
	}
	return d.errs
}

// Names lists the prefabs in alphabetical order.
func (p *Prefabs) Names() []string { return slices.Sorted(maps.Keys(p.trees)) }

// Resolved returns a fresh copy of the T that the named prefab holds under the
// name component, with all that it inherits, if it holds one.
func Resolved[T any](p *Prefabs, prefab, component string) (value T, ok bool) {
	if _, held := p.trees[prefab][component]; !held || p.schema.types[component] != reflect.TypeFor[T]() {
		return value, false
	}
	p.fill(p.trees[prefab][component], reflect.ValueOf(&value).Elem())
	return value, true
}

// fill decodes afresh every time, so that not even the unexported parts of a
// value are shared. The fields have been checked, so it cannot fail.
func (p *Prefabs) fill(fields any, into reflect.Value) {
	d := decoder{tag: p.schema.StructTag}
	d.decode(fields, into)
}

// Spawn makes an entity in w from the named prefab. It shares nothing mutable
// with the prefab or with other instances. On an error nothing is spawned.
func (p *Prefabs) Spawn(w *World, prefab string) (Entity, error) {
	return p.SpawnWith(w, prefab, nil)
}

// SpawnWith is [Prefabs.Spawn] with some fields changed for this instance alone.
// The overrides are laid over the prefab like the Fields of a [Template] that
// inherits from it, and may add components that the schema declares. Mistakes in
// them are reported as [TemplateErrors], under the prefab's name.
func (p *Prefabs) SpawnWith(w *World, prefab string, overrides map[string]any) (Entity, error) {
	tree, ok := p.trees[prefab]
	if !ok {
		return 0, fmt.Errorf("ecs: there is no prefab named %q", prefab)
	}
	if len(overrides) > 0 {
		if errs := p.schema.check(prefab, overrides); len(errs) > 0 {
			return 0, errs
		}
		tree = deepCopy(tree)
		overlay(tree, overrides)
	}
	names := slices.Sorted(maps.Keys(tree))
	stores := make([]Component, len(names))
	for i, name := range names {
		j := slices.IndexFunc(w.stores, func(s Component) bool { return s.Name() == name })
		if j < 0 || w.stores[j].valueType() != p.schema.types[name] {
			return 0, fmt.Errorf("ecs: prefab %q needs %v registered as %q", prefab, p.schema.types[name], name)
		}
		stores[i] = w.stores[j]
	}
	e := w.Spawn()
	w.notices.hold()
	for _, s := range stores {
		s.addFrom(e, p, tree[s.Name()])
	}
	w.notices.release()
	return e, nil
}

func (s *Store[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }

// addFrom fills the component in place, which spares an allocation, unless observers
// must be told of its value.
func (s *Store[T]) addFrom(e Entity, p *Prefabs, fields any) {
	if s.notices == nil {
		var zero T
		p.fill(fields, reflect.ValueOf(s.Add(e, zero)).Elem())
		return
	}
	var value T
	p.fill(fields, reflect.ValueOf(&value).Elem())
	s.Add(e, value)
}
