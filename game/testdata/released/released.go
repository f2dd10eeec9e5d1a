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
	"sync"
	"testing"
)

// lists keeps parallel tests from reading a list that is half written.
var lists sync.RWMutex

// Check records facts as NAME, if a release is being recorded, and then compares them.
// Tests that check the same name must list the same facts, since any of them may record it.
func Check(t testing.TB, name string, facts []string) {
	t.Helper()
	if release := os.Getenv("RECORD_RELEASE"); release != "" {
		if err := record(filepath.Join("testdata", release, name+".txt"), facts); err != nil {
			t.Fatal(err)
		}
	}
	Compare(t, name, facts)
}

// Compare fails for each line of any testdata/release*/NAME.txt that is not among facts.
// It never records, and so suits a test that may list more than the one that does.
func Compare(t testing.TB, name string, facts []string) {
	t.Helper()
	lists.RLock()
	defer lists.RUnlock()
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
	lists.Lock()
	defer lists.Unlock()
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	return os.WriteFile(file, []byte(strings.Join(facts, "\n")+"\n"), 0o644)
}
