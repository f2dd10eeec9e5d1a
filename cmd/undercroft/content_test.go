package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// runContent runs "undercroft content" and returns what it printed.
func runContent(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	command, err := kong.Must(&contentCmd{}, kong.Writers(&out, &out)).Parse(args)
	if err != nil {
		t.Fatal(err)
	}
	err = command.Run()
	return out.String(), err
}

// exportedWith exports the built-in pack and adds a file to it.
func exportedWith(t *testing.T, name, text string) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "pack")
	if _, err := runContent(t, "export", dir); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestContentCheckPassesGoodPacks(t *testing.T) {
	for title, args := range map[string][]string{
		"Undercroft": {"check"},
		"Derelict":   {"check", "testdata/derelict"},
	} {
		if out, err := runContent(t, args...); err != nil || !strings.Contains(out, title) {
			t.Errorf("%v: %q, %v", args, out, err)
		}
	}
}

func TestContentCheckFailsWithEveryProblem(t *testing.T) {
	dir := exportedWith(t, "mine.toml", "[creature.test_yeti]\nname = 'yeti'\nlevle = 2\npace = 3\n")
	out, err := runContent(t, "check", dir)
	if err == nil || out != "" || !strings.Contains(err.Error(), "\nmine.toml:3: ") || !strings.Contains(err.Error(), "\nmine.toml:4: ") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestContentExportRefusesToOverwrite(t *testing.T) {
	if _, err := runContent(t, "export", exportedWith(t, "mine.toml", "")); err == nil {
		t.Error("a second export succeeded")
	}
}

func TestLoadPackSaysWhatADirectoryLacks(t *testing.T) {
	for dir, want := range map[string]string{
		"testdata/nowhere":            "undercroft content new testdata/nowhere",
		"testdata/derelict/game.toml": "is a file",
		t.TempDir():                   "no .toml files",
	} {
		if _, err := loadPack(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", dir, err, want)
		}
	}
}

func TestContentStatsCountsAPackForPeopleAndPrograms(t *testing.T) {
	out, err := runContent(t, "stats", "testdata/derelict")
	if err != nil || !regexp.MustCompile(`(?s)^Derelict\nfloors +[1-9].*unused: .*taxi`).MatchString(out) {
		t.Errorf("got %q, %v", out, err)
	}
	out, err = runContent(t, "stats", "--json")
	var counts map[string]json.RawMessage
	if err := errors.Join(err, json.Unmarshal([]byte(out), &counts)); err != nil {
		t.Fatal(err)
	}
	text, _ := runContent(t, "stats")
	for _, key := range []string{"floors", "creatures", "bosses", "abilities", "items", "quests", "shapes", "terrains", "generators", "drawn_rooms", "branches", "callings", "affixes", "boons"} {
		row := fmt.Sprintf(`(?m)^%s +%s\b`, strings.ReplaceAll(key, "_", " "), counts[key])
		if _, err := strconv.Atoi(string(counts[key])); err != nil || !regexp.MustCompile(row).MatchString(text) {
			t.Errorf("%s is %s (%v), and the table is\n%s", key, counts[key], err, text)
		}
	}
}
