package ecs

import (
	"fmt"
	"slices"
	"strings"
)

// Template is a named tree of fields, as a TOML or JSON decoder gives them:
// tables are map[string]any, lists are slices, and the rest are plain values.
//
// It inherits from its parents. Tables are merged field by field; any other
// value, a list included, replaces what it inherits. A later parent wins over
// an earlier one, and the template's own fields win over all.
type Template struct {
	Name    string
	Parents []string
	Fields  map[string]any
}

// Fault is a kind of mistake in a template.
type Fault uint8

// The faults.
const (
	DuplicateName Fault = iota + 1
	UnknownParent
	ParentCycle
	UnknownField
	WrongType
)

// TemplateError is one mistake, reported against the template that makes it
// and not against those that inherit it.
type TemplateError struct {
	Fault    Fault
	Template string
	// Path leads to the field, with list positions in decimal from zero. It is
	// empty for mistakes in the name or the parents.
	Path []string
	// Parent is the parent that is unknown or that closes a cycle.
	Parent string
	// Known is what could stand in place of an unknown parent or field.
	Known []string
	// Detail says what is wrong, without saying where.
	Detail string
}

func (e *TemplateError) Error() string {
	if len(e.Path) == 0 {
		return fmt.Sprintf("template %q: %s", e.Template, e.Detail)
	}
	return fmt.Sprintf("template %q: %s: %s", e.Template, strings.Join(e.Path, "."), e.Detail)
}

// TemplateErrors is every mistake in a set of templates, in a fixed order. It
// is the type of the errors from [Inherit] and [Schema.Compile], and of those
// about the overrides of [Prefabs.SpawnWith].
type TemplateErrors []*TemplateError

func (errs TemplateErrors) Error() string {
	lines := make([]string, len(errs))
	for i, e := range errs {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Inherit returns each template's fields merged with those it inherits, by
// name. The trees share nothing with each other or with the templates. It knows
// no types; [Schema.Compile] checks those too.
//
// With an error it still returns what could be merged, so that a loader can go
// on to find its own mistakes in the same pass.
func Inherit(templates []Template) (map[string]map[string]any, error) {
	trees, errs := inherit(templates)
	if len(errs) > 0 {
		return trees, errs
	}
	return trees, nil
}

type inheritResolver struct {
	templates map[string]Template
	names     []string
	trees     map[string]map[string]any
	trail     []string // the templates being resolved, each a parent of the one before
	errs      TemplateErrors
}

func inherit(templates []Template) (map[string]map[string]any, TemplateErrors) {
	l := inheritResolver{templates: map[string]Template{}, trees: map[string]map[string]any{}}
	for _, t := range templates {
		if _, taken := l.templates[t.Name]; taken {
			l.errs = append(l.errs, &TemplateError{Fault: DuplicateName, Template: t.Name, Detail: "the name is used twice; rename one"})
			continue
		}
		l.templates[t.Name] = t
		l.names = append(l.names, t.Name)
	}
	for _, name := range l.names {
		l.resolve(name)
	}
	return l.trees, l.errs
}

func (l *inheritResolver) resolve(name string) map[string]any {
	if tree, done := l.trees[name]; done {
		return tree
	}
	l.trail = append(l.trail, name)
	tree := map[string]any{}
	for _, parent := range l.templates[name].Parents {
		if _, known := l.templates[parent]; !known {
			l.errs = append(l.errs, &TemplateError{
				Fault: UnknownParent, Template: name, Parent: parent, Known: l.names,
				Detail: fmt.Sprintf("there is no parent named %q", parent),
			})
		} else if i := slices.Index(l.trail, parent); i >= 0 {
			l.errs = append(l.errs, &TemplateError{
				Fault: ParentCycle, Template: name, Parent: parent,
				Detail: fmt.Sprintf("it inherits from itself: %s -> %s", name, strings.Join(l.trail[i:], " -> ")),
			})
		} else {
			overlay(tree, l.resolve(parent))
		}
	}
	overlay(tree, l.templates[name].Fields)
	l.trail = l.trail[:len(l.trail)-1]
	l.trees[name] = tree
	return tree
}

// overlay copies the fields of top over those of base.
func overlay(base, top map[string]any) {
	for key, value := range top {
		over, isTable := value.(map[string]any)
		if under, _ := base[key].(map[string]any); isTable && under != nil {
			overlay(under, over)
		} else {
			base[key] = deepCopy(value)
		}
	}
}
