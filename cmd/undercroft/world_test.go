package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	_ "modernc.org/sqlite"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
)

const databaseFile = "undercroft.db"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// database opens a data directory's database, in mode "ro" or "rw".
func database(t *testing.T, data, mode string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(filepath.Join(data, databaseFile))+"?_pragma=busy_timeout(5000)&mode="+mode)
	check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// storedCharacters reads every character's record, by name.
func storedCharacters(t *testing.T, server *rig.Server) map[string]game.Character {
	t.Helper()
	db := database(t, server.Data, "ro")
	defer db.Close()
	var text string
	check(t, db.QueryRow(`SELECT json_group_array(json(record)) FROM characters`).Scan(&text))
	var records []game.Character
	check(t, json.Unmarshal([]byte(text), &records))
	all := map[string]game.Character{}
	for _, c := range records {
		if _, twice := all[c.Name]; twice {
			t.Errorf("%s is stored twice", c.Name)
		}
		all[c.Name] = c
	}
	return all
}

// refusesToServe checks that a server will not start, and says why in one line.
func refusesToServe(t *testing.T, why string, flags ...string) {
	t.Helper()
	got := rig.Run(t, rig.Command(t, append(flags, "--ssh", "localhost:0")...))
	if got.Status != exitFailed || !strings.Contains(got.Stderr, why) || strings.Count(got.Stderr, "\n") != 1 {
		t.Errorf("got %+v, want a failure and one line with %q", got, why)
	}
}

// returnsTo checks that a server has the host key, the map and the place that ada knew.
func returnsTo(t *testing.T, server *rig.Server, hostKey string, was rig.Map) {
	t.Helper()
	ada := server.Connect("ada", withKey("ada"))
	if now := ada.Map(); now.Self != was.Self || !reflect.DeepEqual(now.Reachable(), was.Reachable()) {
		t.Errorf("ada was at %v, and she or the map has changed:\n%s", was.Self, ada.Screen())
	}
	if server.Fingerprint != hostKey {
		t.Errorf("the host key changed from %s to %s", hostKey, server.Fingerprint)
	}
}

func TestAfterARestartTheCharacterStandsWhereItLeft(t *testing.T) {
	t.Parallel()
	server := rig.Start(t) // with no seed, so that only the store can know it
	ada := server.Join("ada", withKey("ada"))
	ada.Step(rig.East)
	hostKey, floor := server.Fingerprint, ada.Map()
	server.Restart(syscall.SIGTERM)
	returnsTo(t, server, hostKey, floor)
}

func TestABackupOfARunningServerRestoresItsWorld(t *testing.T) {
	t.Parallel()
	server, file, data := rig.Start(t), filepath.Join(t.TempDir(), "backup"), t.TempDir()
	ada := server.Join("ada", withKey("ada"))
	ada.Step(rig.East)
	floor := ada.Map()
	ada.Quit()
	server.Join("ada", withKey("ada")).Quit() // by now the first leaving has been saved
	bob := server.Join("bob")

	for _, args := range [][]string{{"backup", file, "--data", server.Data}, {"restore", file, "--data", data}} {
		if got := rig.Run(t, rig.Command(t, args...)); got.Status != 0 {
			t.Fatalf("%s: %+v", args[0], got)
		}
	}
	bob.Step(rig.West)
	returnsTo(t, rig.StartIn(t, data), server.Fingerprint, floor)
}

func TestASecondServerOnTheDirectoryIsRefused(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	ada := server.Join("ada")
	refusesToServe(t, "another Undercroft server", "--data", server.Data)
	ada.Step(rig.East)
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	server.Stop(syscall.SIGTERM)
	db := database(t, server.Data, "rw")
	_, err := db.Exec(`INSERT INTO undercroft_schema (version_id, is_applied) VALUES (9999, 1)`)
	check(t, err)
	check(t, db.Close())

	path := filepath.Join(server.Data, databaseFile)
	before, err := os.ReadFile(path)
	check(t, err)
	refusesToServe(t, "newer Undercroft", "--data", server.Data)
	if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the database changed (%v)", err)
	}
}

func TestWhatAPackDropsIsBackWhenThePackIs(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	visit := func(play func(*rig.Client), flags ...string) {
		server := rig.StartIn(t, data, flags...)
		ada := server.Join("ada", withKey("ada"))
		play(ada)
		ada.Quit()
		server.Stop(syscall.SIGTERM)
	}
	derelict := []string{"--content", "testdata/derelict", "--seed", "7"}
	visit(func(ada *rig.Client) { ada.WaitFor("Overclock") }, derelict...)
	visit(func(ada *rig.Client) {
		ada.Step(rig.East)
		if ada.Screen().Contains("Overclock") {
			t.Errorf("an ability that the pack lacks is offered:\n%s", ada.Screen())
		}
	})
	visit(func(ada *rig.Client) { ada.WaitFor("Overclock") }, derelict...)
}

// The file was made by playing the swarm pack, and must never be made again: it
// stands for the worlds that the first release wrote.
func TestADatabaseOfTheFirstFormatOpensWhole(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	check(t, os.CopyFS(data, os.DirFS("testdata/format1")))
	server := rig.StartIn(t, data, "--content", "testdata/swarm", "--seed", "7")
	stored := storedCharacters(t, server)

	for name, want := range map[string]struct {
		opens        func() *rig.Client
		level, kills int
		at           rig.Point
	}{
		"ada": {func() *rig.Client { return server.Connect("ada", withKey("ada")) }, 5, 3, rig.Point{X: 16, Y: 15}},
		"bea": {func() *rig.Client { return server.Connect("bea", withKey("laptop")) }, 2, 1, rig.Point{X: 15, Y: 13}},
		"gus": {func() *rig.Client { return withCode(server, "gus", "3FQB-7R6P-8EGY-EFG7") }, 4, 2, rig.Point{X: 17, Y: 15}},
	} {
		c := stored[name]
		if c.Kills != want.kills || experience(c) != swarmKill*want.kills || (rig.Point{X: c.At.X, Y: c.At.Y}) != want.at {
			t.Errorf("%s is stored as %+v", name, c)
		}
		if s := playsAs(want.opens(), name); s.Level() != want.level || !s.Contains("Swat") {
			t.Errorf("want %s at level %d, with an ability:\n%s", name, want.level, s)
		}
	}
}
