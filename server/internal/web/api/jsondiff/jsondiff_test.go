package jsondiff

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
)

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	const ada, bob = `{"id":"1","name":"ada the tall","x":1}`, `{"id":"2","name":"bob the short","x":2}`
	for _, c := range []struct{ what, old, now, want string }{
		{"nothing", `{"a":[1],"b":{"c":2}}`, `{"a":[1],"b":{"c":2}}`, `{}`},
		{"a nested key", `{"a":1,"b":{"c":2,"d":3}}`, `{"a":1,"b":{"c":2,"d":4}}`, `{"b":{"d":4}}`},
		{"a key for another", `{"a":1}`, `{"b":{"c":2}}`, `{"b":{"c":2},"a":null}`},
		{"a short list", `{"a":[1,2]}`, `{"a":[1,3]}`, `{"a":[1,3]}`},
		{"an item", `[` + ada + `,` + bob + `]`, `[` + ada + `,{"id":"2","name":"bob the short","x":3}]`, `{"items":{"1":{"x":3}}}`},
		{"an item that overtakes", `[` + ada + `,` + bob + `]`, `[{"id":"2","name":"bob the short","x":0},` + ada + `]`, `{"order":[1,0],"items":{"0":{"x":0}}}`},
		{"the last item gone", `[` + ada + `,` + bob + `]`, `[` + ada + `]`, `{"order":[0],"items":{}}`},
		{"every item gone", `[` + ada + `]`, `[]`, `[]`},
	} {
		if got := string(Append(nil, c.old, c.now)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.what, got, c.want)
		}
	}
}

// sample has every shape that a view could gain.
type sample struct {
	ID    string            `json:"id,omitzero"`
	Text  string            `json:"text"`
	Order []float64         `json:"order,omitzero"` // named as a list's patch is
	Items []*sample         `json:"items,omitzero"`
	Grid  [2][2]bool        `json:"grid"`
	Child *sample           `json:"child,omitzero"`
	ByKey map[string]string `json:"by_key,omitzero"`
}

var awkward = []string{"", "a", `"`, `\`, `\"}]`, "{[", "<é\u2028>", "null", "id", "a text that is long enough to be worth a patch"}

// mutate changes a few things at random.
func (s *sample) mutate(dice *rand.Rand, depth int) {
	text := func() string { return awkward[dice.IntN(len(awkward))] }
	switch dice.IntN(12) {
	case 0:
		s.ID, s.Text = text(), text()
	case 1:
		s.Order = append(s.Order, dice.NormFloat64())
	case 2:
		s.Order, s.Child, s.ByKey = nil, nil, nil
	case 3:
		s.ByKey = map[string]string{text(): text(), text(): text()}
	case 4:
		s.Grid[dice.IntN(2)][dice.IntN(2)] = dice.IntN(2) == 0
	case 5:
		s.Child = new(sample)
	case 6, 7:
		s.Items = append(s.Items, nil, &sample{ID: text()})
	case 8:
		dice.Shuffle(len(s.Items), reflect.Swapper(s.Items))
	case 9:
		s.Items = s.Items[dice.IntN(len(s.Items)+1):]
	}
	for _, part := range append(slices.Clone(s.Items), s.Child) {
		if part != nil && depth > 0 {
			part.mutate(dice, depth-1)
		}
	}
}

func TestPatchesAlwaysRebuildTheValue(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var value sample
	var rebuilt any
	old := ""
	for range 400 {
		value.mutate(dice, 2)
		now, err := json.Marshal(value)
		if err != nil {
			t.Fatal(err)
		}
		patch := Append(nil, old, string(now))
		rebuilt = apply(rebuilt, parse(t, patch))
		if !reflect.DeepEqual(rebuilt, parse(t, now)) {
			t.Fatalf("%s\npatched with %s\nis %v\nwant %s", old, patch, rebuilt, now)
		}
		old = string(now)
	}
}

func parse(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}

// apply follows the rules in the manual.
func apply(old, patch any) any {
	changes, isObject := patch.(map[string]any)
	if !isObject {
		return patch
	}
	if list, isList := old.([]any); isList {
		now := slices.Clone(list)
		if order, given := changes["order"].([]any); given {
			now = make([]any, len(order))
			for i, source := range order {
				now[i] = list[int(source.(float64))]
			}
		}
		for place, change := range changes["items"].(map[string]any) {
			i, _ := strconv.Atoi(place)
			now[i] = apply(now[i], change)
		}
		return now
	}
	object, _ := old.(map[string]any)
	now := map[string]any{}
	for key, value := range object {
		now[key] = value
	}
	for key, change := range changes {
		now[key] = apply(now[key], change)
		if change == nil {
			delete(now, key)
		}
	}
	return now
}

func FuzzAPatchRebuildsTheValue(f *testing.F) {
	f.Add(`{"items":[{"id":"1","text":"ada the tall"},null,{"id":"2"}],"by_key":{"\"":"a"}}`, `{"items":[{"id":"2"},{"id":"1","text":"ada the tall"}],"order":[1]}`)
	f.Fuzz(func(t *testing.T, before, after string) {
		var texts [2][]byte
		for i, text := range []string{before, after} {
			var value sample
			_ = json.Unmarshal([]byte(text), &value) // what it has read will do
			texts[i], _ = json.Marshal(value)        // it came from JSON
		}
		patch := Append(nil, string(texts[0]), string(texts[1]))
		if rebuilt := apply(parse(t, texts[0]), parse(t, patch)); !reflect.DeepEqual(rebuilt, parse(t, texts[1])) {
			t.Errorf("%s\npatched with %s\nis %v\nwant %s", texts[0], patch, rebuilt, texts[1])
		}
	})
}
