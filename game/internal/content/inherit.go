package content

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/undercroft/game/ecs"
)

// The keys that the entries of a prefab Index have besides their own.
const (
	extendsKey  = "extends"
	abstractKey = "abstract"
)

// These keys carry what a node knows of a table through ecs.Inherit, which takes
// tables as bare maps. They are not UTF-8, so no pack can have them.
const (
	originKey  = "\xfforigin"
	partialKey = "\xffpartial"
)

func isAbstract(entry *node) bool {
	flag := entry.fields[abstractKey]
	return flag != nil && flag.text == "true"
}

// inherit replaces each entry of a table with one that also holds all that it
// inherits. An inherited value still knows where it was written.
func (d *decoder) inherit(table *node, s slot, element reflect.Type) {
	var templates []ecs.Template
	for _, id := range table.keys {
		entry := table.fields[id]
		if entry.form != formTable {
			continue
		}
		// Each is checked by itself first, or a mistake in a field that every
		// heir replaces would go unseen. What it lacks may yet be inherited.
		flawed, mentions := d.flawed, d.mentions
		d.flawed = map[string]bool{}
		d.value(entry, slot{field: field{prefab: true}, into: reflect.New(element).Elem(), draft: true})
		if flag := entry.fields[abstractKey]; flag != nil {
			d.value(flag, slot{path: abstractKey, into: reflect.ValueOf(new(bool)).Elem()})
		}
		parents := d.parents(entry)
		entry.partial = entry.partial || d.flawed[extendsKey] || d.flawed[abstractKey]
		d.flawed, d.mentions = flawed, mentions
		for _, parent := range parents {
			d.extended[join(s.key, parent)] = true
		}

		fields := toFields(entry)
		delete(fields, extendsKey)
		delete(fields, abstractKey)
		templates = append(templates, ecs.Template{Name: id, Parents: parents, Fields: fields})
	}
	if d.report.full() || d.values > maxValues {
		return
	}
	trees, err := ecs.Inherit(templates)
	faults, _ := errors.AsType[ecs.TemplateErrors](err)
	for _, fault := range faults[:min(len(faults), maxProblems+1)] {
		at := table.fields[fault.Template].fields[extendsKey]
		if fault.Fault == ecs.ParentCycle {
			d.report.about(at, fault.Detail, "take one of these out of its extends")
		} else if !d.lost[fault.Parent] {
			d.report.aboutAs(KindUndefined, at, fmt.Sprintf("there is no %s %s", s.key, quote(fault.Parent)), suggest(fault.Parent, fault.Known))
		}
		i := slices.IndexFunc(templates, func(t ecs.Template) bool { return t.Name == fault.Template })
		templates[i].Fields[partialKey] = true
	}
	if len(faults) > 0 {
		trees, _ = ecs.Inherit(templates) // so that heirs, too, are excused what they lack
	}
	for id, tree := range trees {
		if !isAbstract(table.fields[id]) {
			table.fields[id] = fromFields(tree)
		}
	}
}

// parents reads an entry's extends, which is one id or a list of them.
func (d *decoder) parents(entry *node) []string {
	n := entry.fields[extendsKey]
	if n == nil {
		return nil
	} else if n.form == formText {
		return []string{n.text}
	}
	var parents []string
	d.value(n, slot{field: field{max: fmt.Sprint(maxParents)}, path: extendsKey, into: reflect.ValueOf(&parents).Elem()})
	if d.flawed[extendsKey] || slices.ContainsFunc(n.items, func(item *node) bool { return item.form != formText }) {
		d.flawed[extendsKey] = true
		return nil
	}
	return parents
}

func toFields(table *node) map[string]any {
	fields := map[string]any{originKey: table}
	if table.partial {
		fields[partialKey] = true
	}
	for key, value := range table.fields {
		if value.form == formTable {
			fields[key] = toFields(value)
		} else {
			fields[key] = value
		}
	}
	return fields
}

func fromFields(fields map[string]any) *node {
	origin := fields[originKey].(*node)
	table := &node{at: origin.at, name: origin.name, form: formTable, partial: fields[partialKey] != nil}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		switch value := fields[key].(type) {
		case map[string]any:
			table.set(key, fromFields(value))
		case *node:
			if key != originKey {
				table.set(key, value)
			}
		}
	}
	return table
}
