package released

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// Keys lists the paths in some JSON, each with the type of its value, as in
// "PREFIX .players[].name string".
func Keys(t testing.TB, prefix string, data []byte) (facts []string) {
	t.Helper()
	walk(prefix+" ", decode(t, data), func(int) string { return "[]" }, func(path string, leaf any) {
		switch leaf.(type) {
		case string:
			facts = append(facts, path+" string")
		case json.Number:
			facts = append(facts, path+" number")
		case bool:
			facts = append(facts, path+" bool")
		}
	})
	return facts
}

// Values lists what a value holds as JSON, as in `PREFIX .players[0].name = "ada"`.
func Values[T any](t testing.TB, prefix string, value T) (facts []string) {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	walk(prefix+" ", decode(t, data), func(i int) string { return fmt.Sprintf("[%d]", i) }, func(path string, leaf any) {
		if moment, err := time.Parse(time.RFC3339, fmt.Sprint(leaf)); err == nil {
			leaf = moment.UTC() // so that the machine's time zone does not matter
		}
		text, _ := json.Marshal(leaf) // it came from JSON
		facts = append(facts, fmt.Sprintf("%s = %s", path, text))
	})
	return facts
}

func decode(t testing.TB, data []byte) (tree any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		t.Fatalf("%v in %q", err, data)
	}
	return tree
}

func walk(path string, tree any, index func(int) string, visit func(path string, leaf any)) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, value := range tree {
			walk(path+"."+key, value, index, visit)
		}
	case []any:
		for i, value := range tree {
			walk(path+index(i), value, index, visit)
		}
	default:
		visit(path, tree)
	}
}
