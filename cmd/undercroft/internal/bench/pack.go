package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"example.com/undercroft/game"
)

// packEdit replaces every match of a pattern in one file of the built-in pack.
type packEdit struct{ file, pattern, with string }

// steadyFightEdits keeps the load the same from one second to the next. As the game
// is, a full floor is soon cleared, and new characters at depth 2 are soon dead
// and back at depth 1.
var steadyFightEdits = []packEdit{
	{"creatures.toml", `(?m)^respawn = .*`, `respawn = "15s"`},
	{"creatures.toml", `(?m)^\[creature\.(rat|spider|goblin)\].*`, "$0\nrespawn = \"5s\""},
	{"stats.toml", `10 \+ 2 \* con`, "100 + 2 * con"},
	{"floors.toml", `(?m)^depth = 2$`, "$0\nwake_in_place = true"},
}

// singleFloorEdits has everyone share the first floor, with creatures in step with its size.
var singleFloorEdits = []packEdit{
	{"game.toml", `(?m)^capacity = .*`, fmt.Sprint("capacity = ", maxCrowd)},
	{"floors.toml", `(?m)^depth = 1$`, "$0\nwidth = 150\nheight = 150\nrooms = 200\nloops = 50"},
	{"floors.toml", `"(rat|spider|goblin)", count = \d+`, `"$1", count = 100`},
}

// writePack writes the built-in pack, as a scenario needs it.
func writePack(dir string, scenario Scenario) error {
	if err := game.ExportPack(dir); err != nil {
		return err
	}
	for _, amendments := range map[Scenario][][]packEdit{Play: {steadyFightEdits}, Delve: {steadyFightEdits}, Crowd: {steadyFightEdits, singleFloorEdits}}[scenario] {
		for _, a := range amendments {
			if err := a.apply(dir); err != nil {
				return fmt.Errorf("cannot make the benchmark's pack: %w", err)
			}
		}
	}
	return nil
}

func (a packEdit) apply(dir string) error {
	path, pattern := filepath.Join(dir, a.file), regexp.MustCompile(a.pattern)
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !pattern.Match(text) {
		return fmt.Errorf("nothing in %s matches %s", a.file, a.pattern)
	}
	return os.WriteFile(path, pattern.ReplaceAll(text, []byte(a.with)), 0o644)
}
