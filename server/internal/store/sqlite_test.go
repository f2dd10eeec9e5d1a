package store

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func sqliteIn(t testing.TB, dir string) func() *Store {
	return func() *Store {
		t.Helper()
		s, err := Open(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { s.Close() })
		return s
	}
}

func freshSQLite(t testing.TB) func() *Store { return sqliteIn(t, t.TempDir()) }

func fixtureIn(t testing.TB, dir string) fixture {
	return newFixture(t, func(t testing.TB) func() *Store { return sqliteIn(t, dir) })
}

func (f *fixture) read(path string) []byte {
	f.Helper()
	data, err := os.ReadFile(path)
	f.ok(err)
	return data
}

func TestSQLiteKeepsTheContract(t *testing.T) { runContract(t, freshSQLite) }

func TestPragmasTakeEffect(t *testing.T) {
	f := newFixture(t, freshSQLite)
	for pragma, want := range map[string]string{"busy_timeout": "5000", "journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "temp_store": "2"} {
		var got string
		f.ok(f.s.writer.do(f.ctx, func(tx *tx) error { return tx.row("PRAGMA " + pragma).Scan(&got) }))
		equal(t, pragma, got, want)
	}
	if _, err := f.s.readers.Exec(`DELETE FROM zones`); err == nil {
		t.Error("a reader could write")
	}
}

func TestDatabaseIsPrivateInADirectoryOfAnyName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes, and no ? in names")
	}
	t.Chdir(t.TempDir())
	const dir = "my wörld?mode=ro#%41"
	equal(t, "making the directory", os.Mkdir(dir, 0o755), nil)
	f := fixtureIn(t, dir)
	f.create(0, "Ada")
	for _, name := range []string{File, File + "-wal"} {
		info, err := os.Stat(filepath.Join(dir, name))
		f.ok(err)
		equal(t, name, info.Mode().Perm(), 0o600)
	}
}

func TestUnusableDatabaseIsRefusedUntouched(t *testing.T) {
	const upgrade = `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (9999, true)`
	// Each case is given an open store, and returns the files to try.
	closed := func(f fixture, path string) []byte {
		f.ok(f.s.Close())
		return f.read(path)
	}
	for name, c := range map[string]struct {
		files func(f fixture, path string) (db, log []byte)
		want  string
	}{
		"newer": {want: "newer Undercroft (format 9999", files: func(f fixture, path string) (_, _ []byte) {
			f.ok(f.s.writer.exec(f.ctx, upgrade))
			return closed(f, path), nil
		}},
		"newer, after a crash": {want: "newer Undercroft", files: func(f fixture, path string) (_, _ []byte) {
			f.ok(f.s.writer.exec(f.ctx, upgrade))
			return f.read(path), f.read(path + "-wal")
		}},
		"another program's": {want: "not an Undercroft database", files: func(f fixture, path string) (_, _ []byte) {
			f.ok(f.s.writer.exec(f.ctx, `DROP TABLE `+versionTable))
			return closed(f, path), nil
		}},
		"text": {want: "is not a database", files: func(fixture, string) (_, _ []byte) {
			return []byte("Dear diary,\n"), nil
		}},
		"cut short": {want: "is damaged", files: func(f fixture, path string) (_, _ []byte) {
			db := closed(f, path)
			return db[:len(db)/2], nil
		}},
		"a page wiped": {want: "is damaged", files: func(f fixture, path string) (_, _ []byte) {
			db := closed(f, path)
			clear(db[len(db)-4096:])
			return db, nil
		}},
	} {
		t.Run(name, func(t *testing.T) {
			source, dir := t.TempDir(), t.TempDir()
			f, path := fixtureIn(t, source), filepath.Join(dir, File)
			db, log := c.files(f, filepath.Join(source, File))
			f.ok(os.WriteFile(path, db, 0o600))
			if log != nil {
				f.ok(os.WriteFile(path+"-wal", log, 0o600))
			}
			for range 2 { // the first refusal must not keep the lock
				_, err := Open(f.ctx, dir)
				if text := fmt.Sprint(err); !strings.Contains(text, c.want) || !strings.Contains(text, path) || strings.Contains(text, "\n") {
					t.Fatalf("got %q, want one line with the path and %q", text, c.want)
				}
			}
			logAfter, _ := os.ReadFile(path + "-wal")
			if !bytes.Equal(f.read(path), db) || !bytes.Equal(logAfter, log) {
				t.Error("the database changed")
			}
		})
	}
}

func TestSecondServerIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	const variable = "STORE_TEST_HOLD"
	if dir := os.Getenv(variable); dir != "" {
		f := fixtureIn(t, dir)
		f.join("Ada", hall)
		fmt.Println("open")
		_, err := io.Copy(io.Discard, os.Stdin) // until killed or orphaned
		f.ok(err)
		return
	}
	f, dir := fixture{TB: t}, t.TempDir()
	first := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	first.Env = append(os.Environ(), variable+"="+dir)
	_, err := first.StdinPipe()
	f.ok(err)
	out, err := first.StdoutPipe()
	f.ok(err)
	f.ok(first.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	f.ok(err)
	equal(t, "the first server", line, "open\n")

	_, err = Open(t.Context(), dir)
	f.is(err, ErrInUse)
	f.ok(first.Process.Kill())
	_ = first.Wait() // reports the kill
	f = fixtureIn(t, dir)
	equal(t, "characters", f.count("characters"), 1)
}

func TestFullDiskRefusesWritesUntilThereIsRoom(t *testing.T) {
	f := newFixture(t, freshSQLite)
	limit := func(pages int) { f.ok(f.s.writer.exec(f.ctx, fmt.Sprint("PRAGMA max_page_count = ", pages))) }
	lease, ada, bob := f.claim(hall), f.join("Ada", hall), f.join("Bob", hall)
	ada.Character.Level = 2
	bob.Character.Vitals = map[string]int{strings.Repeat("x", 1<<16): 1}

	limit(1) // which SQLite raises to the present size
	for range 3 {
		if err := f.commit(lease, ada, bob); !strings.Contains(fmt.Sprint(err), "disk is full") {
			t.Fatalf("saving to a full disk: %v", err)
		}
	}
	equal(t, "level after failed saves", f.held(ada.Character.ID, hall).Character.Level, 1)

	limit(1 << 20)
	f.ok(f.commit(lease, ada, bob))
	f.restart()
	equal(t, "Ada", f.enter(ada.Character.ID, hall).Character, ada.Character)
	equal(t, "Bob", f.enter(bob.Character.ID, hall).Character, bob.Character)
}

func TestPlacedCharacterIsFoundWhileTheWriterIsStuck(t *testing.T) {
	f := newFixture(t, freshSQLite)
	ada := f.join("Ada", annex)
	var zone wire.ZoneID
	f.ok(f.s.writer.do(f.ctx, func(*tx) (err error) {
		zone, err = f.s.Place(f.ctx, ada.Character.ID, nil)
		return err
	}))
	equal(t, "zone", zone, annex)
}
