package content

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// decoder fills structs from the tree. A value that it refuses leaves its field
// at the default.
type decoder struct {
	report   *report
	root     *node
	warnings report              // of what loads, but cannot work as written
	dangled  map[Problem]bool    // the names that have been found to lead nowhere
	lost     map[string]bool     // see parser
	ids      map[string][]string // of each Index, in order, without the abstract
	flawed   map[string]bool     // the paths of values that are refused or missing
	fields   map[reflect.Type][]field
	values   int
	mentions []mention
	extended map[string]bool // the definitions that are parents, such as "creature.rat"

	extensions []Extension
	pack       *Pack // that they are bound to
}

// slot is the place in the pack that a value goes to.
type slot struct {
	field
	path  string // not where the value was written, if it is inherited
	into  reflect.Value
	draft bool // a part of a definition, which need not be complete
}

// defaulter is a schema with definitions of its own, which sources may override.
type defaulter interface{ supplyDefaults(root *node) }

// decode parses the sources and fills in the struct that schema points to. The
// problems are in the decoder's report; an error means that it did not start.
func decode[T any](sources Sources, schema *T, extensions ...Extension) (*decoder, error) {
	if err := sources.checkSize(); err != nil {
		return nil, err
	}
	p := parser{report: &report{kind: KindSyntax}, root: &node{form: formTable}, lost: map[string]bool{}}
	for _, name := range sources.names() {
		p.parseFile(name, sources[name])
	}
	if err := checkFormat(p.root); err != nil {
		return nil, err
	}
	if s, ok := any(schema).(defaulter); ok {
		s.supplyDefaults(p.root)
	}
	p.report.kind = KindBadValue
	d := &decoder{
		report: p.report, root: p.root, lost: p.lost, dangled: map[Problem]bool{},
		warnings: report{warns: true}, extended: map[string]bool{},
		ids: map[string][]string{}, flawed: map[string]bool{}, fields: map[reflect.Type][]field{},
	}
	d.extensions = extensions
	d.pack, _ = any(schema).(*Pack)
	into := reflect.ValueOf(schema).Elem()
	if err := d.gatherIDs(into); err != nil {
		return nil, err
	}
	d.value(d.root, slot{into: into})
	if d.values > maxValues {
		return nil, fmt.Errorf("the pack has more than %d values, counting what is inherited; make it smaller", maxValues)
	}
	return d, nil
}

// gatherIDs comes first, so that a name may be used before its definition.
func (d *decoder) gatherIDs(schema reflect.Value) error {
	for _, f := range fieldsOf(schema.Type()) {
		table := d.root.fields[f.key]
		if _, ok := reflect.TypeAssert[catalogue](schema.FieldByIndex(f.index).Addr()); !ok || table == nil {
			continue
		}
		if len(table.keys) > maxDefinitions {
			return fatal(table.at, fmt.Sprintf("there are more than %d definitions of %s", maxDefinitions, f.key), "remove some")
		}
		for _, id := range table.keys {
			if !f.prefab || !isAbstract(table.fields[id]) {
				d.ids[f.key] = append(d.ids[f.key], id)
			}
		}
	}
	return nil
}

func (d *decoder) refuse(n *node, s slot, what, suggestion string) {
	d.flawed[s.path] = true
	d.report.about(n, what, suggestion)
}

// is reports whether n has a form, and refuses it if not.
func (d *decoder) is(n *node, s slot, f form, wanted, suggestion string) bool {
	if n.form != f {
		d.refuse(n, s, fmt.Sprintf("this must be %s, not %s", wanted, n), suggestion)
	}
	return n.form == f
}

func (d *decoder) value(n *node, s slot) {
	d.values++
	if d.values > maxValues || d.report.full() {
		return
	}
	switch into := s.into.Addr().Interface().(type) {
	case *wire.Tick:
		d.duration(n, s)
		return
	case *wire.Color:
		d.color(n, s, into)
		return
	case **stats.Formula:
		*into = d.formula(n, s)
		return
	case *mapgen.Rows:
		*into = d.rows(n, s)
		return
	case catalogue:
		d.index(n, s, into)
		return
	}
	switch kind := s.into.Kind(); {
	case kind == reflect.String:
		d.text(n, s)
	case kind == reflect.Bool:
		mend := "write one of those two words"
		if n.form == formText {
			mend = "write it without quotes"
		}
		if d.is(n, s, formBool, "true or false", mend) {
			s.into.SetBool(n.text == "true")
		}
	case s.into.CanInt(), s.into.CanUint():
		d.integer(n, s)
	case kind == reflect.Pointer:
		s.into.Set(reflect.New(s.into.Type().Elem()))
		s.into = s.into.Elem()
		d.value(n, s)
	case kind == reflect.Slice:
		d.list(n, s)
	case kind == reflect.Map:
		d.mapping(n, s)
	case kind == reflect.Struct:
		d.table(n, s)
	default:
		panic(fmt.Sprintf("content: %s is a %v, which cannot be read", s.path, s.into.Type()))
	}
}

func (d *decoder) list(n *node, s slot) {
	if !d.is(n, s, formList, "a list", "put it in [square brackets]") {
		return
	}
	if !d.length(n, s, len(n.items), "entries") && len(n.items) == 0 {
		return
	}
	s.into.Set(reflect.MakeSlice(s.into.Type(), len(n.items), len(n.items)))
	for i, item := range n.items {
		// A list is inherited whole, so its items are never drafts.
		d.value(item, slot{field: s.ofItems(), path: join(s.path, strconv.Itoa(i)), into: s.into.Index(i)})
	}
}

func (d *decoder) mapping(n *node, s slot) {
	if !d.is(n, s, formTable, "a table", "write it as { name = 1 }") {
		return
	}
	if s.required && !s.draft && len(n.keys) == 0 {
		d.refuse(n, s, "this is empty", "fill it in")
	}
	t := s.into.Type()
	s.into.Set(reflect.MakeMap(t))
	for _, key := range n.keys {
		entry := slot{field: s.ofMapKeys(), path: join(s.path, key), into: reflect.New(t.Key()).Elem(), draft: s.draft}
		name, value := entry.into, n.fields[key]
		d.value(&node{at: value.at, name: value.name, form: formText, text: key}, entry)
		entry.field, entry.into = s.ofMapValues(), reflect.New(t.Elem()).Elem()
		d.value(value, entry)
		s.into.SetMapIndex(name, entry.into)
	}
}

// table fills a struct.
func (d *decoder) table(n *node, s slot) {
	t := s.into.Type()
	if d.fields[t] == nil {
		d.fields[t] = fieldsOf(t)
	}
	if n.form != formTable {
		d.is(n, s, formTable, "a table", tableMend(n, d.fields[t]))
		return
	}
	if n.partial {
		d.flawed[s.path], s.draft = true, true
	}
	d.unknownKeys(n, s)
	for _, f := range d.fields[t] {
		part := slot{field: f, path: join(s.path, f.key), into: s.into.FieldByIndex(f.index), draft: s.draft}
		d.fallBack(n, part)
		if f.of != "" {
			d.options(n, s, part)
		} else if value := n.fields[f.key]; value != nil {
			d.value(value, part)
		} else if f.required {
			d.missing(n, part, "add it")
		} else if part.into.Kind() == reflect.Struct {
			part.draft = true
			d.value(n.child(f.key, formTable, n.at), part)
		}
	}
	d.selectedKeys(n, s)
}

// tableMend takes a text that stands in place of a table for the one key that the table needs, if it has just one.
func tableMend(n *node, fields []field) string {
	needed := slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return !f.required })
	if n.form == formText && len(needed) == 1 {
		return fmt.Sprintf("write it as { %s = %s }", needed[0].key, n)
	}
	return "write it as { key = value }, or under a [header] in single brackets"
}

// keyMend says what was meant by a key that a table does not have.
func (d *decoder) keyMend(key string, known []string) string {
	switch {
	case nearest(key, known) != "":
	case slices.Contains(known, "stats") && slices.Contains(d.ids[statKind], key):
		return fmt.Sprintf("write stats = { %s = NUMBER }", key)
	case slices.Contains(known, "stats") && slices.Contains(d.ids["vital"], key):
		return fmt.Sprintf("give it the stats that vital.%s.max is made of, as in stats = { ID = NUMBER }", key)
	case key == "key" && slices.Contains(known, "fixture"):
		return `a fixture gives a key: name one here that has key = "ID"`
	}
	return suggest(key, known)
}

func (d *decoder) unknownKeys(n *node, s slot) {
	var known []string
	for _, f := range d.fields[s.into.Type()] {
		known = append(known, f.key)
	}
	if s.prefab {
		known = append(known, extendsKey, abstractKey)
	}
	for _, key := range n.keys {
		if slices.Contains(known, key) || d.report.full() {
			continue
		}
		value := n.fields[key]
		d.report.aboutAs(KindUnknownKey, value, "there is no such key", d.keyMend(key, known))
		if meant := nearest(key, known); meant != "" {
			d.flawed[join(s.path, meant)] = true
			if n == d.root {
				for _, id := range value.keys {
					d.lost[id] = true
				}
			}
		}
	}
}

// fallBack gives a field its default, if it has one.
func (d *decoder) fallBack(table *node, s slot) {
	if s.fallback == "" || s.ref != "" && table.fields[s.key] != nil {
		return
	}
	n := table.child(s.key, formText, table.at)
	n.text = s.fallback
	if s.into.Kind() == reflect.Bool {
		n.form = formBool
	} else if _, err := strconv.Atoi(n.text); err == nil && s.into.Kind() != reflect.String {
		n.form = formInteger
	}
	d.value(n, s)
}

func (d *decoder) missing(table *node, s slot, suggestion string) {
	explained := s.draft || d.flawed[s.path] || table == d.root && d.lost[s.key]
	d.flawed[s.path] = true
	switch _, isIndex := reflect.TypeAssert[catalogue](s.into.Addr()); {
	case explained:
	case isIndex:
		d.report.aboutAs(KindMissingKey, table, "no "+s.key+" is defined", fmt.Sprintf("add a table [%s.NAME]", s.path))
	case s.into.Kind() == reflect.Struct:
		d.report.aboutAs(KindMissingKey, table, s.key+" is missing", fmt.Sprintf("add the table [%s]", s.path))
	default:
		d.report.aboutAs(KindMissingKey, table, s.key+" is missing", suggestion)
	}
}

// selectedKeys holds a table, such as an effect, to the keys of its kind.
func (d *decoder) selectedKeys(n *node, s slot) {
	fields := d.fields[s.into.Type()]
	for _, chooser := range fields {
		word := s.into.FieldByIndex(chooser.index)
		kind, ok := d.selectorOf(s, chooser)
		if !ok || word.IsZero() || d.flawed[join(s.path, chooser.key)] || s.draft && n.fields[chooser.key] == nil {
			continue
		}
		needs, takes := kind.Keys()
		which := fmt.Sprintf("%s %q", chooser.key, word.String())
		for _, f := range fields {
			part := slot{field: f, path: join(s.path, f.key), into: s.into.FieldByIndex(f.index), draft: s.draft}
			switch value, needed := n.fields[f.key], slices.Contains(needs, f.key); {
			case !f.dependsOn(chooser):
			case value == nil && needed:
				d.missing(n, part, which+" needs "+strings.Join(needs, ", "))
			case value != nil && !needed && !slices.Contains(takes, f.key):
				d.refuse(value, part, which+" does not use this", "remove it, or change the "+chooser.key)
			}
		}
	}
}

var validID = regexp.MustCompile(fmt.Sprintf(`^[a-z0-9_]{1,%d}$`, maxIDLength))

// index fills an Index. Even an entry that is refused keeps its position, since
// formulas know stats by position.
func (d *decoder) index(n *node, s slot, into catalogue) {
	if !d.is(n, s, formTable, "named tables", fmt.Sprintf("head each one [%s.NAME]", s.key)) {
		return
	}
	entries := 0
	for _, id := range n.keys {
		entry := n.fields[id]
		if d.lost[id] && !entry.opened { // only a table below it could be read
			entry.partial = true
		}
		if entry.form == formTable && !validID.MatchString(id) {
			d.report.about(entry, "this is not a valid id", fmt.Sprintf("use up to %d lower-case letters, digits and _", maxIDLength))
		}
	}
	if s.prefab {
		d.inherit(n, s, into.element())
	}
	for _, id := range n.keys {
		entry := n.fields[id]
		if s.prefab && isAbstract(entry) {
			continue
		}
		entries++
		part := slot{field: field{prefab: s.prefab}, path: join(s.path, id), into: into.add(id)}
		if d.is(entry, part, formTable, "a definition", fmt.Sprintf("put it under a header such as [%s.NAME]", s.key)) {
			d.value(entry, part)
		}
	}
	if entries == 0 && s.required {
		d.missing(d.root, s, "")
	}
}
