package content

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
)

// walkSchema visits every key below a type, with the type of its plain values.
func walkSchema(t reflect.Type, seen map[reflect.Type]bool, visit func(field, reflect.Type)) {
	if t.Kind() != reflect.Struct || seen[t] {
		return
	}
	seen[t] = true
	for _, f := range fieldsOf(t) {
		inner := t.FieldByIndex(f.index).Type
		if index, ok := reflect.TypeAssert[catalogue](reflect.New(inner)); ok {
			inner = index.element()
		}
		for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, inner.Kind()) {
			inner = inner.Elem()
		}
		visit(f, inner)
		walkSchema(inner, seen, visit)
	}
}

func TestReferenceHasEveryKeyAndWord(t *testing.T) {
	pages, _ := filepath.Glob("../../../docs/content/*.md")
	var data []byte
	for _, page := range append(pages, "../../../docs/content.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, text...)
	}
	walkSchema(reflect.TypeFor[Pack](), map[reflect.Type]bool{}, func(f field, inner reflect.Type) {
		words := []string{f.key}
		if choice, ok := reflect.TypeAssert[enum](reflect.New(inner)); ok {
			words = append(words, choice.Words()...)
		}
		for _, word := range words {
			if !slices.ContainsFunc([]string{"`" + word + "`", "`[" + word + "]`", "`[" + word + ".ID]`"}, func(form string) bool {
				return strings.Contains(string(data), form)
			}) {
				t.Errorf("the reference in docs/content does not describe `%s` (of the key %s)", word, f.key)
			}
		}
	})
}

func TestEveryRefNamesAKind(t *testing.T) {
	top := fieldsOf(reflect.TypeFor[Pack]())
	walkSchema(reflect.TypeFor[Pack](), map[reflect.Type]bool{}, func(f field, _ reflect.Type) {
		if f.ref != "" && !slices.ContainsFunc(top, func(kind field) bool { return kind.key == f.ref }) {
			t.Errorf("%s refers to %q, which the pack does not have", f.key, f.ref)
		}
	})
}

type outline string

func (outline) Words() []string { return []string{"dot", "disc"} }

func (o outline) Keys() (needs, takes []string) {
	if o == "disc" {
		return []string{"radius"}, []string{"hollow"}
	}
	return nil, nil
}

type figure struct {
	Outline outline `toml:"outline" check:"required"`
	Radius  uint8   `toml:"radius"`
	Hollow  bool    `toml:"hollow"`
}

type spellbook struct {
	Runes Index[struct {
		ID     string           `toml:"-"`
		Figure *figure          `toml:"figure"`
		Charge *int             `toml:"charge" check:"min=1"`
		Costs  map[string]int   `toml:"costs" check:"min=1" ref:"rune"`
		Powers []*stats.Formula `toml:"powers" formula:"dice,heat,cold"`
	}] `toml:"rune" prefab:"true"`
}

func TestNewSchemaNeedsOnlyTags(t *testing.T) {
	read := func(text string) (*spellbook, error) {
		book := new(spellbook)
		d, err := decode(Sources{"x.toml": text}, book)
		if err != nil {
			t.Fatal(err)
		}
		return book, d.report.err()
	}
	book, err := read(`
rune.a = { figure = { outline = "disc", radius = 2 }, charge = 3, powers = ["heat - cold + roll(1, 1)"] }
rune.b = { extends = "a", figure.hollow = true, costs = { c = 4 } }
rune.c = {}`)
	if err != nil {
		t.Fatal(err)
	}
	b, c := book.Runes.Get("b"), book.Runes.Get("c")
	if *b.Figure != (figure{"disc", 2, true}) || *b.Charge != 3 || b.Costs["c"] != 4 || b.Powers[0].Eval(stats.Values{1}, nil, 9, 2) != 8 {
		t.Errorf("b: %+v", b)
	}
	if c.Figure != nil || c.Charge != nil {
		t.Errorf("c: %+v", c)
	}

	_, err = read(`rune.a.figure = { outline = "disc" }
rune.b.figure = { outline = "dot", hollow = true }
rune.c.figure = { outline = "disc", radius = 256 }
rune.d.costs = { a = 0 }`)
	wantLines(t, err, "x.toml:1: …radius is missing", "x.toml:2: …does not use this", "x.toml:3: …at most 255", "x.toml:4: …at least 1")
}
