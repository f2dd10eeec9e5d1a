package systemtest

import (
	"path"
	"reflect"
	"slices"
)

// systemPackages are those whose structs Build may make and fill in.
var systemPackages = []string{"adventurers", "builds", "combat", "duels", "goods", "minds", "perceive", "players", "quests", "travel", "triggers"}

// part is something that a system may be handed.
type part struct {
	value reflect.Value
	wired bool
}

// Provide offers systems some fakes, settings, or systems that the test has begun
// to fill in. It must come before the Build that needs them.
func (w *World) Provide(parts ...any) {
	for _, p := range parts {
		w.parts = append(w.parts, &part{value: reflect.ValueOf(p)})
	}
}

// Build is the world's one system of a type. Each field that is still zero is
// handed what has its type: something provided, a store, a part of the pack, or
// another system, which is built likewise. An interface gets only what was
// provided, so a system that calls one for which the test has no fake panics.
func Build[System any](w *World) *System {
	return w.find(reflect.TypeFor[*System]()).Interface().(*System)
}

// find is a value for a field of some type, or the zero Value.
func (w *World) find(t reflect.Type) reflect.Value {
	for _, p := range w.parts {
		if p.value.Type().AssignableTo(t) {
			return w.wire(p)
		}
	}
	if isSystem(t) {
		p := &part{value: reflect.New(t.Elem())}
		w.parts = append(w.parts, p)
		return w.wire(p)
	}
	for _, value := range w.shared() {
		if value.Type() == t {
			return value
		}
	}
	return reflect.Value{}
}

func isSystem(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && slices.Contains(systemPackages, path.Base(t.Elem().PkgPath()))
}

func (w *World) wire(p *part) reflect.Value {
	if p.wired || !isSystem(p.value.Type()) {
		return p.value
	}
	p.wired = true // first, since systems refer to each other
	for _, field := range p.value.Elem().Fields() {
		if !field.CanSet() || !field.IsZero() {
			continue
		}
		if value := w.find(field.Type()); value.IsValid() {
			field.Set(value)
		}
	}
	return p.value
}

// shared lists the state and the definitions that any system may be handed.
func (w *World) shared() (values []reflect.Value) {
	for _, part := range []any{w.Pack, w.Floor, w.Board, w.Out, w.Out.Zone, w.Windups.Casting, &w.Dice.Combat} {
		values = append(values, reflect.ValueOf(part))
	}
	for _, store := range reflect.ValueOf(w.Stores).Elem().Fields() {
		values = append(values, store)
	}
	for _, section := range reflect.ValueOf(w.Pack).Elem().Fields() {
		if section.CanSet() {
			values = append(values, section.Addr())
		}
	}
	return values
}
