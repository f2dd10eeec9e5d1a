package released

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// Document reads a stored JSON document into today's type, and fails for each of its values that the type loses.
func Document[T any](t testing.TB, path string) (document T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	kept := Values(t, path, document)
	for _, fact := range Values(t, path, json.RawMessage(data)) {
		if !slices.Contains(kept, fact) {
			t.Errorf("no longer read: %s", fact)
		}
	}
	return document
}
