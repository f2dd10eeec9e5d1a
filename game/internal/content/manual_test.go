package content

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// manualTable is one table of the reference. A row has its cells by their column's heading.
type manualTable struct {
	where   string
	heading string
	columns []string
	rows    []map[string]string
}

func manualTables(t *testing.T) (tables []*manualTable) {
	pages, _ := filepath.Glob("../../../docs/content/*.md")
	for _, page := range append(pages, "../../../docs/content.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		var table *manualTable
		heading := ""
		for i, line := range strings.Split(string(text), "\n") {
			cells := strings.Split(strings.Trim(line, "|"), "|")
			for j := range cells {
				cells[j] = strings.TrimSpace(cells[j])
			}
			switch {
			case strings.HasPrefix(line, "##"):
				heading = line
			case !strings.HasPrefix(line, "|"):
				table = nil
			case table == nil:
				table = &manualTable{where: fmt.Sprintf("%s:%d", filepath.Base(page), i+1), heading: heading, columns: cells}
				tables = append(tables, table)
			case cells[0] != "---":
				row := map[string]string{}
				for j, cell := range cells[:min(len(cells), len(table.columns))] {
					row[table.columns[j]] = cell
				}
				table.rows = append(table.rows, row)
			}
		}
	}
	return tables
}

var keyInCell = regexp.MustCompile("(\\*\\*)?`(?:\\[\\w+\\.)?(\\w+)\\]?`")

// keysIn lists the keys that a cell names, and those of them that are bold.
func keysIn(cell string) (keys, bold []string) {
	for _, match := range keyInCell.FindAllStringSubmatch(cell, -1) {
		keys = append(keys, match[2])
		if match[1] != "" {
			bold = append(bold, match[2])
		}
	}
	return keys, bold
}

// schemaTables lists every table that a schema describes.
func schemaTables(s *jsonschema.Schema) (tables []*jsonschema.Schema) {
	if s.Properties != nil {
		tables = append(tables, s)
	}
	for _, inner := range []map[string]*jsonschema.Schema{s.Properties, s.Definitions} {
		for _, schema := range inner {
			tables = append(tables, schemaTables(schema)...)
		}
	}
	return tables
}

// closest is the fewest faults that a judge finds with any of some tables.
func closest(tables []*jsonschema.Schema, judge func(*jsonschema.Schema) []string) []string {
	var verdicts [][]string
	for _, table := range tables {
		verdicts = append(verdicts, judge(table))
	}
	return slices.MinFunc(verdicts, func(a, b []string) int { return len(a) - len(b) })
}

var tableInHeading = regexp.MustCompile("^#+ `\\[(\\w+)(\\.ID)?\\]`$")

// headed is the table of the schema that a heading such as "## `[creature.ID]`" names, or nil.
func headed(root *jsonschema.Schema, heading string) *jsonschema.Schema {
	match := tableInHeading.FindStringSubmatch(heading)
	if match == nil {
		return nil
	}
	table := root.Properties[match[1]]
	if match[2] != "" {
		return root.Definitions[strings.TrimPrefix(table.AdditionalProperties.Ref, "#/definitions/")]
	}
	return table
}

func TestTheManualsTablesOfKeysAgreeWithTheSchema(t *testing.T) {
	root, compared, lastHeading := JSONSchema(), 0, ""
	for _, table := range manualTables(t) {
		if table.columns[0] != "Key" && !strings.HasPrefix(table.columns[0], "Key of") {
			continue
		}
		candidates := schemaTables(root)
		if named := headed(root, table.heading); named != nil && table.heading != lastHeading {
			candidates = []*jsonschema.Schema{named}
		}
		lastHeading = table.heading
		compared += len(table.rows)
		for _, fault := range closest(candidates, table.keyFaults) {
			t.Errorf("%s: %s", table.where, fault)
		}
	}
	if compared < 250 {
		t.Errorf("only %d rows were compared", compared)
	}
}

func (m *manualTable) keyFaults(table *jsonschema.Schema) (faults []string) {
	for _, row := range m.rows {
		named := row[m.columns[0]]
		holder := table
		if outer, inner, nested := strings.Cut(named, "`: "); nested && table.Properties[strings.Trim(outer, "`")] != nil {
			holder, named = table.Properties[strings.Trim(outer, "`")], inner
		}
		keys, bold := keysIn(named)
		for i, key := range keys {
			value := holder.Properties[key]
			if value == nil {
				faults = append(faults, "there is no key "+key, "so the schema has no such table")
				continue
			}
			own := func(cell string) string { // a row for several keys may have a part for each
				if parts := strings.Split(cell, ", "); len(keys) > 1 && len(parts) == len(keys) && parts[0] != "text" && parts[0] != "time" {
					return parts[i]
				}
				return cell
			}
			if required := strings.HasSuffix(value.Description, "Required."); required != slices.Contains(bold, key) && key != "map" {
				faults = append(faults, fmt.Sprintf("%s is required: %v", key, required))
			}
			if cell := own(row["Value"]); !valueAgrees(key, cell, value) {
				text, _ := json.Marshal(value)
				faults = append(faults, fmt.Sprintf("%s is not %q, but %.300s", key, cell, text))
			}
			if cell, given := row["Default"]; given && !defaultAgrees(key, own(cell), value) {
				faults = append(faults, fmt.Sprintf("the default of %s is not %q, but %s", key, own(cell), value.Default))
			}
		}
	}
	return faults
}

// narrowed has the keys of which a later rule allows less than their tags do, or fills in a default.
var narrowed = []string{"width", "height", "rooms", "below", "id", "player_level", "scale"}

var (
	rangeCell  = regexp.MustCompile(`^(-?\d+) to (\d+)$`)
	textCell   = regexp.MustCompile(`^text, (\d+)$`)
	listCell   = regexp.MustCompile(`^up to (\d+)\b`)
	timeCell   = regexp.MustCompile(`^time(?:, (?:from )?([\d.]+ ?[a-z]+)? ?(?:to ([\d.]+ ?[a-z]+))?)?$`)
	timeBounds = regexp.MustCompile(`A time from (\S+) to (\S+),`)
)

// valueAgrees holds the schema to those descriptions of a value that follow a pattern.
func valueAgrees(key, cell string, value *jsonschema.Schema) bool {
	is := func(bound *int, text string) bool { return bound != nil && strconv.Itoa(*bound) == text }
	if match := rangeCell.FindStringSubmatch(cell); match != nil {
		low, _ := strconv.ParseFloat(match[1], 64)
		high, _ := strconv.ParseFloat(match[2], 64)
		if value.Type == "integer" && slices.Contains(narrowed, key) {
			return *value.Minimum <= low && high <= *value.Maximum
		}
		return value.Type == "integer" && *value.Minimum == low && *value.Maximum == high
	}
	if match := textCell.FindStringSubmatch(cell); match != nil {
		return is(value.MaxLength, match[1])
	}
	if match := listCell.FindStringSubmatch(cell); match != nil {
		return is(value.MaxItems, match[1]) || value.Type != "array"
	}
	if match := timeCell.FindStringSubmatch(cell); match != nil {
		bounds := timeBounds.FindStringSubmatch(value.Description)
		return bounds != nil && (match[1] == "" || sameTime(match[1], bounds[1])) && (match[2] == "" || sameTime(match[2], bounds[2]))
	}
	switch words, _ := keysIn(cell); {
	case cell == "true or false":
		return value.Type == "boolean"
	case cell == "formula":
		return slices.Contains(value.Types, "integer")
	case value.Enum != nil && len(words) > 0:
		return len(words) == len(value.Enum) && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(value.Enum, any(word)) })
	}
	return true
}

func sameTime(a, b string) bool {
	x, errA := time.ParseDuration(strings.ReplaceAll(a, " ", ""))
	y, errB := time.ParseDuration(b)
	return errA == nil && errB == nil && x == y
}

var plainDefault = regexp.MustCompile(`^(true|[1-9][\d.]* ?(ms|s|m|h)?)$`)

func defaultAgrees(key, cell string, value *jsonschema.Schema) bool {
	said, is := strings.Trim(cell, "`\""), strings.Trim(string(value.Default), `"`)
	if is == "" {
		return !plainDefault.MatchString(said) || slices.Contains(narrowed, key)
	}
	return said == is || sameTime(said, is)
}

// The tables of effects, shapes and objectives list the keys of each kind.
func TestTheManualsTablesOfKindsAgreeWithTheSchema(t *testing.T) {
	tables, compared := schemaTables(JSONSchema()), 0
	for _, table := range manualTables(t) {
		if !slices.Contains(table.columns, "Keys") && !slices.Contains(table.columns, "Needs") || table.columns[0] == "Creature" {
			continue
		}
		compared += len(table.rows)
		for _, fault := range closest(tables, table.kindFaults) {
			t.Errorf("%s: %s", table.where, fault)
		}
	}
	if compared < 50 {
		t.Errorf("only %d rows were compared", compared)
	}
}

func (m *manualTable) kindFaults(table *jsonschema.Schema) (faults []string) {
	rules := map[string]*jsonschema.Schema{}
	for chooser, choices := range table.DependencySchemas {
		for _, choice := range choices.AllOf {
			rules[(*choice.If.Properties[chooser].Const).(string)] = choice.Then
		}
	}
	for _, row := range m.rows {
		kinds, _ := keysIn(row[m.columns[0]])
		keys, bold := keysIn(row["Keys"] + row["Needs"] + row["May have"])
		for _, kind := range kinds {
			rule := rules[kind]
			if rule == nil {
				faults = append(faults, "there is no kind "+kind, "so the schema has no such table")
				continue
			}
			for _, key := range keys {
				if !slices.Contains(rule.PropertyNames.Enum, any(key)) {
					faults = append(faults, fmt.Sprintf("%s does not take %s", kind, key))
				}
			}
			for _, key := range rule.Required {
				if !slices.Contains(bold, key) && !strings.Contains(row["Needs"], "`"+key+"`") {
					faults = append(faults, fmt.Sprintf("%s needs %s", kind, key))
				}
			}
			for _, key := range bold {
				if table.Required != nil && !slices.Contains(rule.Required, key) {
					faults = append(faults, fmt.Sprintf("%s does not need %s", kind, key))
				}
			}
		}
	}
	return faults
}
