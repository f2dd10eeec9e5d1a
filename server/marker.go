package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/undercroft/server/internal/store"
)

// marker is what a data directory remembers of its world, so that a lost, stale
// or mistaken database is refused and not served. The zero marker fits any.
type marker struct {
	ID   string `json:"id,omitzero"`
	Seed string `json:"seed,omitzero"`
	// Postgres names the database that the world was last in, or is empty for SQLite.
	Postgres string `json:"postgres,omitzero"`

	// guessed says that the directory is older than markers, and shows signs of a
	// world. Where that now lives is unknown, and if it is lost so are ID and Seed.
	guessed bool
}

// database is a place for a world, and what was found there.
type database struct {
	postgres string // its name, or empty for the data directory's SQLite file
	world    store.World
}

// findWorld looks into the PostgreSQL database at url, or else the SQLite file in
// dir, and refuses it unless it is the one that dir remembers. It changes nothing.
func findWorld(ctx context.Context, dir, url string) (found database, m marker, err error) {
	m, err = readMarker(dir)
	if err != nil {
		return found, m, err
	}
	if !fileExists(filepath.Join(dir, markerFile)) {
		m = guessMarker(ctx, dir)
	}
	switch {
	case url != "":
		found.world, found.postgres, err = store.PeekPostgres(ctx, url)
	case m.Postgres == "": // or else the file is stale, whatever is in it
		found.world, err = store.Peek(ctx, dir)
	}
	if err != nil {
		return found, m, err
	}
	return found, m, m.admit(dir, found)
}

func (m marker) admit(dir string, found database) error {
	switch {
	case m == marker{}:
		return nil
	case found.postgres == "":
		return m.admitSQLite(dir, found.world)
	case m.Postgres == "":
		return m.admitMove(dir, found)
	case !found.world.Exists():
		return fmt.Errorf("%s has no world, but that of %s was in %s; check --db, or bring back a dump with pg_restore; to start afresh, run %s",
			found.postgres, dir, m.Postgres, forgetCommand(dir))
	case !m.names(found.world):
		return fmt.Errorf("%s has another world than that of %s, which was in %s; check --db; to serve this one instead, run %s",
			found.postgres, dir, m.Postgres, forgetCommand(dir))
	}
	return nil
}

func (m marker) admitSQLite(dir string, world store.World) error {
	path := filepath.Join(dir, store.File)
	switch {
	case m.Postgres != "":
		return &movedError{dir: dir, postgres: m.Postgres}
	case !world.Exists():
		return fmt.Errorf("%s is missing or empty, but the directory has held a world; bring back a backup with `undercroft restore FILE`; "+
			"to start afresh, choose another --data or run %s", path, forgetCommand(dir))
	case !m.names(world):
		return fmt.Errorf("%s holds another world than the directory did; put the right file back, or use `undercroft restore FILE`; "+
			"to serve this one instead, run %s", path, forgetCommand(dir))
	}
	return nil
}

// admitMove judges PostgreSQL for a directory whose world was last seen in SQLite.
// An early release may have moved it, or served both from here, and left no note.
func (m marker) admitMove(dir string, found database) error {
	if m.guessed && found.world.Exists() {
		key, err := os.ReadFile(filepath.Join(dir, hostKeyFile))
		if m.names(found.world) || err == nil && string(key) == found.world.HostKey {
			return nil
		}
	}
	return fmt.Errorf("the world of %s is in SQLite, not in %s; leave out --db, or move it with `undercroft migrate`; to leave it behind, run %s",
		dir, found.postgres, forgetCommand(dir))
}

// names reports whether a world is the marker's. One that is older than ids is
// known by its seed.
func (m marker) names(world store.World) bool {
	if m.ID != "" && world.ID != "" {
		return m.ID == world.ID
	}
	return m.Seed == world.Seed
}

// worldID is the id that an admitted world has, or is to be given.
func (m marker) worldID(world store.World) string {
	return cmp.Or(world.ID, m.ID, strings.ToLower(rand.Text()[:12]))
}

// movedError refuses SQLite in a directory whose world is in PostgreSQL.
type movedError struct{ dir, postgres string }

func (e *movedError) Error() string {
	return fmt.Sprintf("the world of %s has moved to %s; serve it with --db or UNDERCROFT_DB (a systemd unit needs each %% written %%%%), "+
		"and use pg_dump and pg_restore on it; to go back to SQLite without what was played there, run %s", e.dir, e.postgres, forgetCommand(e.dir))
}

func forgetCommand(dir string) string {
	return fmt.Sprintf("`undercroft forget-world --data %q`", dir)
}

// readMarker returns the zero marker if dir has none.
func readMarker(dir string) (m marker, err error) {
	path := filepath.Join(dir, markerFile)
	text, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return m, nil
	case err != nil:
		return m, fmt.Errorf("cannot read %s: %w; run this as the server's user, who must own the files there (chown -R), or choose another directory with --data", path, withoutPath(err))
	case json.Unmarshal(text, &m) != nil:
		return m, fmt.Errorf("%s, which says where the world is, is damaged; run %s, and then start the server on the right database", path, forgetCommand(dir))
	}
	return m, nil
}

// guessMarker reads the signs in a directory that has no marker. A host key alone
// is no sign of a world, because an operator may have put it there for the first start.
func guessMarker(ctx context.Context, dir string) marker {
	world, err := store.Peek(ctx, dir)
	if err != nil || world.Exists() {
		return marker{ID: world.ID, Seed: world.Seed, guessed: true}
	}
	used := slices.ContainsFunc(append(store.Files(), store.LockFile, replaysDir), func(name string) bool { return fileExists(filepath.Join(dir, name)) })
	return marker{guessed: used && !world.HasTables && fileExists(filepath.Join(dir, hostKeyFile))}
}

// write replaces the marker of dir.
func (m marker) write(dir string) error {
	path := filepath.Join(dir, markerFile)
	text, err := json.Marshal(m)
	if err == nil {
		err = replaceFile(path, append(text, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return nil
}

// ForgetWorld makes dataDir forget which world it has held, and where. The next
// server there takes whichever database it is given, or makes a new world. No
// database or key is touched. It is refused while a server runs on SQLite there.
func ForgetWorld(dataDir string) error {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return err
	}
	if !fileExists(dataDir) {
		return noWorld(dataDir)
	}
	lock, err := store.Lock(dataDir)
	if err != nil {
		return err
	}
	defer lock.Close()
	return marker{}.write(dataDir)
}

func noWorld(dir string) error {
	return fmt.Errorf("there is no world in %s; name the server's directory with --data", dir)
}
