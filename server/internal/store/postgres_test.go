package store

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/undercroft/server/testdata/pgtest"
)

func postgresAt(t testing.TB, url, node string) func() *Store {
	return func() *Store {
		t.Helper()
		s, err := OpenPostgres(t.Context(), url, node)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { s.Close() })
		return s
	}
}

func nodeFixture(t testing.TB, url, node string) fixture {
	return newFixture(t, func(t testing.TB) func() *Store { return postgresAt(t, url, node) })
}

// TestPostgres holds all that can share one server, which is slow to make.
func TestPostgres(t *testing.T) {
	t.Parallel()
	pg := pgtest.Start(t)
	t.Run("keeps the contract", func(t *testing.T) {
		runContract(t, func(t testing.TB) func() *Store { return postgresAt(t, pg.NewDatabase(t), "a") })
	})
	for name, promise := range clusterContract {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := pg.NewDatabase(t)
			promise(nodeFixture(t, url, "a"), nodeFixture(t, url, "b"))
		})
	}
	for name, promise := range map[string]func(t *testing.T, url string){
		"nodes may start at once":                        startAtOnce,
		"a newer or foreign database is refused":         strangeDatabaseRefused,
		"a failure to open is one line with no password": failuresAreDiscreet,
		"a silent server does not hang a write":          silenceEnds,
		"a world is copied whole, and only once":         worldIsCopied,
		"a world of the first format is copied":          firstFormatIsCopied,
		"a world of the second release is copied":        secondWorldIsCopied,
		"a copy that fails leaves nothing":               failedCopyLeavesNothing,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			promise(t, pg.NewDatabase(t))
		})
	}
	// This one is not parallel, and so has the server to itself.
	t.Run("a restart costs no lease", func(t *testing.T) { restartCostsNoLease(t, pg) })
}

func startAtOnce(t *testing.T, url string) {
	var kept [4]string
	equal(t, "outcomes", together(len(kept), func(i int) error {
		s, err := OpenPostgres(t.Context(), url, fmt.Sprint(i))
		if err != nil {
			return err
		}
		defer s.Close()
		kept[i], err = s.SetOnce(t.Context(), "host key", fmt.Sprint("key ", i))
		return err
	}), map[error]int{nil: len(kept)})
	if kept[0] == "" || kept != [4]string{kept[0], kept[0], kept[0], kept[0]} {
		t.Errorf("the nodes remember %q", kept)
	}
}

func strangeDatabaseRefused(t *testing.T, url string) {
	f := nodeFixture(t, url, "a")
	f.ok(f.s.writer.exec(f.ctx, `INSERT INTO `+versionTable+` (version_id, is_applied) VALUES (999, TRUE)`))
	versions := f.count(versionTable)
	_, err := OpenPostgres(f.ctx, url, "b")
	f.is(err, errNewer)
	equal(t, "versions", f.count(versionTable), versions)

	f.ok(f.s.writer.exec(f.ctx, `DROP TABLE `+versionTable))
	tables := f.count("pg_tables")
	_, err = OpenPostgres(f.ctx, url, "b")
	f.is(err, errForeign)
	equal(t, "tables", f.count("pg_tables"), tables)
}

func failuresAreDiscreet(t *testing.T, good string) {
	f := fixture{TB: t}
	address, err := url.Parse(good)
	f.ok(err)
	password, _ := address.User.Password()
	// It hangs up on every caller.
	rude := listen(t, func(conn net.Conn) { conn.Close() })
	for bad, want := range map[string]string{
		"":                                            "postgres://USER",
		"mysql://u:hunter2@" + rude + "/w":            "postgres://USER",
		"postgres://u:hunter2@" + rude + "x":          "postgres://USER",
		"postgres://" + rude + "/hunter2@h":           "%-escapes",
		"postgres://u:hunter2@" + rude + "/w":         "cannot connect",
		strings.Replace(good, password, "hunter2", 1): "password authentication failed",
		strings.Replace(good, "/world", "/absent", 1): "does not exist",
	} {
		_, err := OpenPostgres(t.Context(), bad, "a")
		if said := fmt.Sprint(err); !strings.Contains(said, want) || strings.Contains(said, "\n") ||
			strings.Contains(said, "hunter2") || strings.Contains(said, password) {
			t.Errorf("%q: got %q, want %q", bad, said, want)
		}
	}
}

// listen serves each connection to the address that it returns.
func listen(t *testing.T, serve func(net.Conn)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var serving sync.WaitGroup
	t.Cleanup(func() {
		listener.Close()
		serving.Wait()
	})
	serving.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			serving.Go(func() { serve(conn) })
		}
	})
	return listener.Addr().String()
}

// lossyConn passes writes on until it is cut, and then loses them without a word.
type lossyConn struct {
	io.Writer
	cut func() bool
}

func (l lossyConn) Write(p []byte) (int, error) {
	if l.cut() {
		return len(p), nil
	}
	return l.Writer.Write(p)
}

func silenceEnds(t *testing.T, direct string) {
	address, err := url.Parse(direct)
	if err != nil {
		t.Fatal(err)
	}
	var cuts atomic.Int32
	server := address.Host
	address.Host = listen(t, func(near net.Conn) {
		defer near.Close()
		defer context.AfterFunc(t.Context(), func() { near.Close() })()
		far, err := net.Dial("tcp", server)
		if err != nil {
			return
		}
		defer far.Close()
		before := cuts.Load()
		go func() {
			_, _ = io.Copy(near, far)
			near.Close()
		}()
		_, _ = io.Copy(lossyConn{far, func() bool { return cuts.Load() > before }}, near)
	})
	f := nodeFixture(t, address.String(), "a")
	f.create(0, "Ada")
	cuts.Add(1)
	equal(t, "the next character", f.create(0, "Bob").ID, 2)
}

func restartCostsNoLease(t *testing.T, pg *pgtest.Server) {
	url := pg.NewDatabase(t)
	a, b := nodeFixture(t, url, "a"), nodeFixture(t, url, "b")
	a.register()
	lease, ada := a.claim(hall), a.join("Ada", hall)
	// As if the outage had been longer than the lease.
	a.ok(a.s.writer.exec(a.ctx, `UPDATE nodes SET renewed_at = 0`))

	pg.Stop()
	if err := a.commit(lease, ada); err == nil {
		t.Fatal("a save succeeded with no database")
	}
	if _, err := OpenPostgres(a.ctx, url, "c"); !strings.Contains(fmt.Sprint(err), "refused") {
		t.Errorf("opening with no server: %v", err)
	}
	pg.Restart()

	_, err := b.s.ClaimZone(b.ctx, hall)
	b.is(err, ErrOwned)
	ada.Character.Level = 5
	a.ok(a.commit(lease, ada))
	a.ok(a.s.RenewNode(a.ctx, plainNode, lasting))
	_, _ = a.s.CountOnline(a.ctx) // a reader that was in use a second ago is not checked first, and may fail once
	equal(t, "level", a.held(ada.Character.ID, hall).Character.Level, 5)
}
