package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
)

func TestStrictAndJSONSetTheStatusAndKeepTheirKeys(t *testing.T) {
	dir := writeStarship(t)
	type report struct {
		OK, Loads bool
		Problems  []struct {
			File, Path, Kind, Message, Mend string
			Line                            int
			Warning                         bool
		}
	}
	check := func(args ...string) (got report) {
		t.Helper()
		out, failure := runContent(t, append([]string{"check", "--json"}, args...)...)
		if err := json.Unmarshal([]byte(out), &got); err != nil || got.OK != (failure == nil) || len(got.Problems) != 1 {
			t.Fatalf("%v: printed %s, with %v, %v", args, out, failure, err)
		}
		return got
	}
	got := check(dir)
	if p := got.Problems[0]; !got.OK || !got.Loads || !p.Warning || p.File != "pack.toml" || p.Line != 4 || p.Path != "vital.health.max" || p.Kind != "formula_comment" {
		t.Errorf("a warning: %+v", got)
	}
	if got := check(dir, "--strict"); got.OK || !got.Loads {
		t.Errorf("a warning, strictly: %+v", got)
	}
	if out, err := runContent(t, "check", dir, "--strict"); err == nil || !strings.HasPrefix(out, starshipWarning) {
		t.Errorf("a warning, strictly and in words: %q, %v", out, err)
	}
	if err := os.WriteFile(filepath.Join(dir, "x.toml"), []byte("[goods]\nstrat = []"), 0o600); err != nil {
		t.Fatal(err)
	}
	got = check(dir)
	if p := got.Problems[0]; got.OK || got.Loads || p.Warning || p.Kind != "unknown_key" || p.Mend != `did you mean "start"?` {
		t.Errorf("an error: %+v", got)
	}
	if got := check(filepath.Join(dir, "nowhere")); got.OK || got.Problems[0].Kind != "unreadable" {
		t.Errorf("no directory: %+v", got)
	}
}

func TestContentSchemaPrintsDescribedKeys(t *testing.T) {
	out, err := runContent(t, "schema")
	var schema jsonschema.Schema
	if err != nil || json.Unmarshal([]byte(out), &schema) != nil {
		t.Fatalf("got %.200s, %v", out, err)
	}
	capacity := schema.Properties["game"].Properties["capacity"]
	if !strings.HasPrefix(capacity.Description, "How many players") || string(capacity.Default) != "16" || *capacity.Maximum != 1000 {
		t.Errorf("got %+v", capacity)
	}
}
