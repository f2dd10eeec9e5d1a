package packwatch

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const (
	basics = `game.title = "One"
player = { attack = "tap", abilities = ["tap"] }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
floor.deck = { name = "Deck", depth = 1 }
[vital.health]
name = "HP"
max = 125
`
	vermin = "[creature.rat]\nname = 'rat'\n[creature.bat]\nname = 'bat'\n"
)

// desk is an author's directory, and the server that watches it.
type desk struct {
	t *testing.T

	mu         sync.Mutex
	files      fstest.MapFS
	running    *game.Pack
	reloads    int
	problems   wire.PackProblems
	refusal    error
	duringLoad func()
}

func atDesk(t *testing.T, work func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{t: t, files: fstest.MapFS{"game.toml": {Data: []byte(basics)}, "vermin.toml": {Data: []byte(vermin)}}}
		running, err := d.load()
		if err != nil {
			t.Fatal(err)
		}
		d.running = running
		w := &Watcher{Files: d, Load: d.load, Server: d, Log: slog.New(slog.DiscardHandler)}
		go func() { _ = w.Run(t.Context(), running) }()
		work(d)
	})
}

func (d *desk) Open(name string) (fs.File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.files.Open(name)
}

func (d *desk) load() (*game.Pack, error) {
	d.mu.Lock()
	during := d.duringLoad
	d.duringLoad = nil
	d.mu.Unlock()
	if during != nil {
		during()
	}
	return game.LoadPack(d)
}

func (d *desk) Reload(_ context.Context, pack *game.Pack) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.refusal == nil && pack.Digest() != d.running.Digest() {
		d.running = pack
		d.reloads++
	}
	return d.refusal
}

func (d *desk) ShowProblems(problems wire.PackProblems) {
	d.change(func() { d.problems = problems })
}

func (d *desk) change(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

func (d *desk) save(name, text string) {
	d.change(func() { d.files[name] = &fstest.MapFile{Data: []byte(text)} })
}

func (d *desk) remove(name string) { d.change(func() { delete(d.files, name) }) }

// after lets virtual time pass, and expects so many reloads in all, and an error with each start.
func (d *desk) after(wait time.Duration, reloads int, problems ...string) {
	d.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.reloads != reloads || !slices.EqualFunc(d.problems.Errors, problems, strings.HasPrefix) {
		d.t.Fatalf("got %d reloads and %q, want %d and %q", d.reloads, d.problems.Errors, reloads, problems)
	}
}

func (d *desk) runs(names ...string) {
	d.t.Helper()
	d.mu.Lock()
	defer d.mu.Unlock()
	files := d.running.Files()
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, names) {
		d.t.Fatalf("the pack has %q", got)
	}
	for name, text := range files {
		if text != string(d.files[name].Data) {
			d.t.Fatalf("%s is running as\n%s", name, text)
		}
	}
}

func titled(title string) string { return strings.Replace(basics, "One", title, 1) }

func TestABurstOfSavesIsOneReloadOfTheLast(t *testing.T) {
	atDesk(t, func(d *desk) {
		for _, title := range []string{"Two", `"`, "Three", "Four", "Five"} {
			d.save("game.toml", titled(title))
			d.after(150*time.Millisecond, 0)
		}
		d.after(400*time.Millisecond, 1)
		d.runs("game.toml", "vermin.toml")
		d.after(time.Minute, 1)
	})
}

func TestASlowSaveChangesNothingUntilItIsWhole(t *testing.T) {
	edited := strings.Replace(vermin, "'rat'", "'big rat'", 1)
	for name, begin := range map[string]func(*desk){
		"truncated":         func(d *desk) { d.save("vermin.toml", "") },
		"renamed away":      func(d *desk) { d.remove("vermin.toml") },
		"cut, and parses":   func(d *desk) { d.save("vermin.toml", edited[:strings.Index(edited, "[creature.bat]")]) },
		"cut within a name": func(d *desk) { d.save("vermin.toml", edited[:len(edited)-3]) },
	} {
		t.Run(name, func(t *testing.T) {
			atDesk(t, func(d *desk) {
				begin(d)
				d.after(1900*time.Millisecond, 0)
				d.save("vermin.toml", edited)
				d.after(500*time.Millisecond, 1)
				d.runs("game.toml", "vermin.toml")
			})
		})
	}
}

func TestAFileThatIsLeftHalfWrittenIsNeverLoaded(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.save("game.toml", strings.TrimSuffix(titled("Two"), "25\n")) // it loads, with a health of 1
		d.after(time.Minute, 0, "game.toml:7: this stops in the middle of a line")
		d.save("game.toml", basics)
		d.after(time.Second, 0)
		d.save("vermin.toml", "")
		d.after(time.Minute, 0, "vermin.toml: this is empty")
		d.remove("vermin.toml")
		d.after(3*time.Second, 1)
		d.runs("game.toml")
	})
}

func TestAnAuthorMayCutTheEndOffAFile(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.save("vermin.toml", "[creature.rat]\nname = 'rat'")
		d.after(3*time.Second, 1)
		d.runs("game.toml", "vermin.toml")
	})
}

func TestASaveThatBeginsDuringALoadIsWaitedFor(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.change(func() { d.duringLoad = func() { d.save("vermin.toml", "") } })
		d.save("game.toml", titled("Two"))
		d.after(time.Second, 0)
		d.save("vermin.toml", vermin)
		d.after(time.Second, 1)
		d.runs("game.toml", "vermin.toml")
	})
}

func TestNewDirectoriesCountAndAnEditorsOwnFilesDoNot(t *testing.T) {
	atDesk(t, func(d *desk) {
		for _, name := range []string{".game.toml.swp", "game.toml~", "#game.toml#", ".#game.toml", "4913", "game.toml.tmp", ".git/x.toml"} {
			d.save(name, "[")
		}
		d.save("game.toml", strings.ReplaceAll(basics, "\n", "\r\n"))
		d.after(time.Minute, 0)
		d.save("game.toml", basics)
		d.save("deep/keys.toml", "key.brass.name = 'brass key'")
		d.after(time.Second, 1)
		d.runs("deep/keys.toml", "game.toml", "vermin.toml")
	})
}

func TestAProblemIsShownUntilItIsMended(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.save("vermin.toml", vermin+"levle = 2\n")
		d.after(time.Second, 0, "vermin.toml:5: creature.bat.levle: there is no such key")
		d.save("vermin.toml", vermin+"a = 1\nb = 1\nc = 1\nd = 1\ne = 1\nf = 1\ng = 1\n")
		d.after(time.Second, 0, "vermin.toml:5", "vermin.toml:6", "vermin.toml:7", "vermin.toml:8", "vermin.toml:9", "and 2 more")
		d.save("vermin.toml", vermin)
		d.after(3*time.Second, 0)
		d.change(func() { d.refusal = errors.New("that is \x1banother game") })
		d.save("game.toml", titled("Two"))
		d.after(time.Second, 0, "that is \ufffdanother game")
	})
}
