package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// timePattern is what time.ParseDuration takes.
const timePattern = `^[-+]?(0|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$`

// plainSchema describes a value that is neither a list nor a table, and is nil for those.
func plainSchema(t reflect.Type, f field) *jsonschema.Schema {
	zero := reflect.Zero(t)
	switch zero.Interface().(type) {
	case wire.Tick:
		return timeSchema(f)
	case wire.Color:
		return colorSchema()
	case *stats.Formula:
		return formulaSchema(f)
	case mapgen.Rows:
		return &jsonschema.Schema{Type: "string", Description: "Put them between two lines of '''."}
	}
	switch {
	case t.Kind() == reflect.String:
		return textSchema(zero, f)
	case t.Kind() == reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case zero.CanInt(), zero.CanUint():
		low, high := integerBounds(t, f)
		return &jsonschema.Schema{Type: "integer", Minimum: new(float64(low)), Maximum: new(float64(high))}
	}
	return nil
}

func textSchema(zero reflect.Value, f field) *jsonschema.Schema {
	text := &jsonschema.Schema{Type: "string"}
	if choice, ok := reflect.TypeAssert[enum](zero); ok {
		for _, word := range choice.Words() {
			text.Enum = append(text.Enum, word)
		}
		return text
	}
	text.MinLength, text.MaxLength = lengthBounds(f)
	if f.ref != "" {
		text.Description = fmt.Sprintf("The id of a [%s.ID].", f.ref)
	}
	return text
}

// lengthBounds gives those of a text or a list. Each is nil if there is none.
func lengthBounds(f field) (least, most *int) {
	low, high := bounds(f, 0, 0, strconv.Atoi)
	if low > 0 || f.required {
		least = new(max(low, 1))
	}
	if f.max != "" {
		most = &high
	}
	return least, most
}

func timeSchema(f field) *jsonschema.Schema {
	return &jsonschema.Schema{
		Type: "string", Pattern: timePattern,
		Description: fmt.Sprintf("A time from %s to %s, in steps of %v.", cmp.Or(f.min, "0s"), cmp.Or(f.max, "24h"), wire.TickLength),
	}
}

func formulaSchema(f field) *jsonschema.Schema {
	terms := slices.Concat([]string{"stats", stats.Level}, f.formula)
	if i := slices.Index(terms, "dice"); i >= 0 {
		terms[i] = "roll(low, high)"
	}
	return &jsonschema.Schema{
		Types:       []string{"string", "integer"},
		Description: "A whole number, or a formula in quotes over " + strings.Join(terms, ", ") + ".",
	}
}

// colorSchema lists the names for completion. Its pattern also takes them in capitals, as the decoder does.
func colorSchema() *jsonschema.Schema {
	names, spellings := new(jsonschema.Schema), []string{"#[0-9a-fA-F]{6}"}
	for _, name := range colorNames() {
		var eitherCase strings.Builder
		for _, letter := range name {
			fmt.Fprintf(&eitherCase, "[%c%c]", letter, unicode.ToUpper(letter))
		}
		names.Enum = append(names.Enum, name)
		spellings = append(spellings, eitherCase.String())
	}
	return &jsonschema.Schema{
		Type:        "string",
		AnyOf:       []*jsonschema.Schema{names, {Pattern: "^(" + strings.Join(spellings, "|") + ")$"}},
		Description: "A colour such as #5fafd7, or one of " + strings.Join(colorNames(), ", ") + ".",
	}
}
