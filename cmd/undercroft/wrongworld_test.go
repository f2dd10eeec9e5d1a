package main

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/server/testdata/pgtest"
)

// endsWith runs a command, and checks its status and that it printed some texts.
func endsWith(t *testing.T, status int, args []string, texts ...string) string {
	t.Helper()
	got := rig.Run(t, rig.Command(t, args...))
	for _, text := range texts {
		if !strings.Contains(got.Stdout+got.Stderr, text) {
			t.Errorf("%v: want %q in %+v", args, text, got)
		}
	}
	if got.Status != status {
		t.Fatalf("%v: got %+v, want status %d", args, got, status)
	}
	return got.Stdout
}

// stoppedWorld is the data directory of a world in which somebody has played.
func stoppedWorld(t *testing.T, player string, flags ...string) (data string) {
	t.Helper()
	server := rig.Start(t, flags...)
	server.Join(player).Quit()
	server.Stop(syscall.SIGTERM)
	return server.Data
}

// servesWorldOf starts a server, checks who has played there, and stops it.
func servesWorldOf(t *testing.T, player, data string, flags ...string) {
	t.Helper()
	server := rig.StartIn(t, data, flags...)
	if top := server.Exec("script", "top --json").Stdout; !strings.Contains(top, `"`+player+`"`) {
		t.Errorf("want %s in %s", player, top)
	}
	server.Stop(syscall.SIGTERM)
}

func databaseIn(data string) string { return filepath.Join(data, "undercroft.db") }

// copyOf copies a data directory. Unmarked, it is as the first release left them.
func copyOf(t *testing.T, data string, marked bool) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(data)))
	check(t, os.Chmod(filepath.Join(dir, "ssh_host_ed25519_key"), 0o600))
	if !marked {
		check(t, os.Remove(filepath.Join(dir, "world.json")))
	}
	return dir
}

func TestALostDatabaseIsNeverTakenForANewWorld(t *testing.T) {
	t.Parallel()
	world, backup := stoppedWorld(t, "ada"), filepath.Join(t.TempDir(), "backup")
	endsWith(t, 0, []string{"backup", "--data", world, backup})
	cut := func(size int64) func(string) error { return func(path string) error { return os.Truncate(path, size) } }
	for name, lose := range map[string]func(path string) error{"deleted": os.Remove, "emptied": cut(0), "one byte": cut(1), "one page": cut(4096)} {
		for _, marked := range []bool{true, false} {
			data := copyOf(t, world, marked)
			check(t, lose(databaseIn(data)))
			refusesToServe(t, "undercroft restore", "--data", data)
			endsWith(t, exitFailed, []string{"backup", "--data", data, filepath.Join(data, name)}, "undercroft restore")
			endsWith(t, 0, []string{"restore", "--data", data, backup}, "could not be compared")
			servesWorldOf(t, "ada", data)
		}
	}

	check(t, os.Remove(databaseIn(world)))
	refusesToServe(t, "forget-world", "--data", world)
	endsWith(t, 0, []string{"forget-world", "--data", world})
	rig.StartIn(t, world).Join("ada")
}

func TestAnotherWorldsFileIsRefusedEvenWithTheSameSeed(t *testing.T) {
	t.Parallel()
	ours, theirs := stoppedWorld(t, "ada", "--seed", "7"), stoppedWorld(t, "bob", "--seed", "7")
	check(t, os.Rename(databaseIn(theirs), databaseIn(ours)))
	refusesToServe(t, "another world", "--data", ours)
	endsWith(t, 0, []string{"forget-world", "--data", ours})
	servesWorldOf(t, "bob", ours)
}

func TestAHostKeyPutThereBeforehandGetsANewWorldAndAWarning(t *testing.T) {
	t.Parallel()
	const key = "ssh_host_ed25519_key"
	data := t.TempDir()
	check(t, os.Rename(filepath.Join(rig.Start(t).Data, key), filepath.Join(data, key)))
	rig.StartIn(t, data).WaitLog("this is a new world")
}

func TestALostHostKeyIsReplacedWithAWarning(t *testing.T) {
	t.Parallel()
	data := stoppedWorld(t, "ada")
	check(t, os.Remove(filepath.Join(data, "ssh_host_ed25519_key")))
	rig.StartIn(t, data).WaitLog("host key was missing")
}

func TestADirectoryRemembersWhereItsWorldIs(t *testing.T) {
	t.Parallel()
	pg := pgtest.Start(t)
	home, empty, other := pg.NewDatabase(t), pg.NewDatabase(t), pg.NewDatabase(t)
	born, data, backup := stoppedWorld(t, "bob", "--db", other), stoppedWorld(t, "ada"), filepath.Join(t.TempDir(), "backup")
	endsWith(t, 0, []string{"backup", "--data", data, backup})
	refusesToServe(t, "has moved to the PostgreSQL database", "--data", born)
	for _, dir := range []string{data, copyOf(t, data, false)} {
		refusesToServe(t, "undercroft migrate", "--data", dir, "--db", empty)
		refusesToServe(t, "undercroft migrate", "--data", dir, "--db", other)
	}

	endsWith(t, 0, []string{"migrate", "--data", data, "--db", home})
	refusesToServe(t, "has moved to the PostgreSQL database", "--data", data)
	endsWith(t, exitFailed, []string{"backup", "--data", data, backup + "2"}, "pg_dump")
	endsWith(t, exitFailed, []string{"restore", "--data", data, backup}, "pg_restore")
	endsWith(t, exitFailed, []string{"migrate", "--data", data, "--db", empty}, "pg_dump")
	refusesToServe(t, "pg_restore", "--data", data, "--db", empty)
	refusesToServe(t, "another world", "--data", data, "--db", other)
	if tables := ask[int](t, empty, `SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`); tables != 0 {
		t.Errorf("the refusals left %d tables, over which no dump could be restored", tables)
	}
	servesWorldOf(t, "ada", data, "--db", home)

	movedEarly := copyOf(t, data, false)
	servesWorldOf(t, "ada", movedEarly, "--db", home)
	refusesToServe(t, "has moved", "--data", movedEarly)

	endsWith(t, 0, []string{"forget-world", "--data", data})
	servesWorldOf(t, "ada", data)
	refusesToServe(t, "is in SQLite", "--data", data, "--db", home)
}

func TestAFailedStartLeavesNothing(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() { // it is neither NATS nor PostgreSQL
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	taken, db := listener.Addr().String(), pgtest.Start(t).NewDatabase(t)
	for _, flags := range [][]string{
		{"--ssh", taken}, {"--http", taken}, {"--metrics", taken}, {"--content", t.TempDir()}, {"--trusted-proxies", "x"},
		{"--db", "postgres://" + taken + "/world"}, {"--db", db, "--ssh", taken}, {"--db", db, "--nats", "nats://" + taken},
	} {
		data := filepath.Join(t.TempDir(), "data")
		endsWith(t, exitFailed, append([]string{"--data", data, "--ssh", "localhost:0"}, flags...))
		if left, err := os.ReadDir(data); err == nil {
			t.Errorf("%v left the directory, with %v", flags, left)
		}
	}
	if tables := ask[int](t, db, `SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`); tables != 0 {
		t.Errorf("%d tables were left", tables)
	}
}

func wantStoreFailure(t *testing.T, server *rig.Server) {
	t.Helper()
	server.WaitLog("the database has failed")
	if status, page := askHTTP(t, metricsURL(t, server)+"/readyz"); status != http.StatusServiceUnavailable || strings.Contains(page, "store: ok") {
		t.Errorf("got %d:\n%s", status, page)
	}
}

func TestADatabaseDamagedWhileRunningIsLoggedAndNotReady(t *testing.T) {
	t.Parallel()
	scribble := func(at int64, n int) func(string) error {
		return func(path string) error {
			file, err := os.OpenFile(path, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			defer file.Close()
			_, err = file.WriteAt([]byte(strings.Repeat("x", n)), at)
			return err
		}
	}
	for name, damage := range map[string]func(path string) error{
		"its head":   scribble(0, 100),
		"its middle": scribble(8*4096, 8*4096),
		"cut short":  func(path string) error { return os.Truncate(path, 4096) },
		"its log":    func(path string) error { return os.Remove(path + "-wal") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := rig.Start(t, "--metrics", "localhost:0")
			check(t, damage(databaseIn(server.Data)))
			wantStoreFailure(t, server)
		})
	}
	t.Run("PostgreSQL emptied", func(t *testing.T) {
		t.Parallel()
		db := pgtest.Start(t).NewDatabase(t)
		server := rig.Start(t, "--metrics", "localhost:0", "--db", db)
		ask[string](t, db, `DELETE FROM settings RETURNING name`)
		wantStoreFailure(t, server)
	})
}

func TestAWorldWhoseFileIsTakenAwayWhileRunningIsRescued(t *testing.T) {
	t.Parallel()
	for name, takeAway := range map[string]func(t *testing.T, path string) error{
		"deleted":  func(_ *testing.T, path string) error { return os.Remove(path) },
		"replaced": func(t *testing.T, path string) error { return os.Rename(databaseIn(stoppedWorld(t, "bob")), path) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := rig.Start(t, "--metrics", "localhost:0")
			server.Join("ada").Quit()
			check(t, takeAway(t, databaseIn(server.Data)))
			wantStoreFailure(t, server)
			server.Stop(syscall.SIGTERM)
			refusesToServe(t, "undercroft restore", "--data", server.Data)

			rescued := regexp.MustCompile(`rescued-\S+\.db`).FindString(server.Log())
			check(t, os.Rename(filepath.Join(server.Data, rescued), databaseIn(server.Data)))
			servesWorldOf(t, "ada", server.Data)
		})
	}
}
