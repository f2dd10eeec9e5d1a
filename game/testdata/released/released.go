// Package released holds a test to what earlier releases did. The test lists
// facts, such as "serve has the flag --seed". A release records its list, and
// from then on facts may be added but none may go.
//
// To record a release, name it in RECORD_RELEASE while the tests run.
//
// It is under testdata so that any package's tests can import it.
package released

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Check fails for each line of any testdata/release*/NAME.txt that is not among facts.
func Check(t testing.TB, name string, facts []string) {
	t.Helper()
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	if release := os.Getenv("RECORD_RELEASE"); release != "" {
		if err := record(filepath.Join("testdata", release, name+".txt"), facts); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob(filepath.Join("testdata", "release*", name+".txt"))
	if len(files) == 0 {
		t.Fatalf("no release has recorded %s.txt", name)
	}
	for _, file := range files {
		recorded, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(recorded)) {
			fact := strings.TrimRight(line, "\r\n")
			if !slices.Contains(facts, fact) {
				t.Errorf("%s no longer holds: %s", file, fact)
			}
		}
	}
}

// record leaves a file that exists as it is.
func record(file string, facts []string) error {
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(strings.Join(facts, "\n")+"\n"), 0o644)
}
