package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// The settings that tell one world from another. The first two are for SetOnce.
const (
	WorldIDSetting = "world id"
	HostKeySetting = "host key" // only a shared database has it

	seedSetting      = "seed"
	packIDSetting    = "pack id"
	packTitleSetting = "pack title"
)

// World says which world a database holds. An early release may have left any
// part but the seed empty.
type World struct {
	ID, Seed string
	HostKey  string
	Pack     Pack
	// HasTables holds even if the first start got no further than making them.
	HasTables bool
}

// Exists reports whether a server has ever started on the database.
func (w World) Exists() bool { return w.Seed != "" }

// World reads which world this is.
func (s *Store) World(ctx context.Context) (World, error) { return readWorld(ctx, s.readers) }

// Peek reads which world the SQLite database in dir holds. It makes, upgrades and
// locks nothing, so it is safe on a database that may be the wrong one.
func Peek(ctx context.Context, dir string) (World, error) {
	path := filepath.Join(dir, File)
	// SQLite takes a file this short for a new one, and deletes the log beside it.
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return World{}, nil
	case err == nil && info.Size() == 1:
		return World{}, withRemedy(path, errDamaged)
	}
	db, version, err := openReadOnly(ctx, path)
	if err != nil {
		return World{}, withRemedy(path, err)
	}
	defer db.Close()
	if version == 0 {
		return World{}, nil
	}
	world, err := readWorld(ctx, db)
	if err != nil {
		return World{}, withRemedy(path, diagnose(err))
	}
	return world, nil
}

// PeekPostgres is Peek for a PostgreSQL database. It also returns what to call
// that database, in words that hold no password.
func PeekPostgres(ctx context.Context, url string) (world World, name string, err error) {
	config, err := parsePostgres(url)
	if err != nil {
		return World{}, "", err
	}
	name = describe(config)
	db := pool(config, 1)
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return World{}, name, unreachable(config, err)
	}
	defer conn.Close()
	version, err := postgresVersion(ctx, conn)
	if errors.Is(err, errForeign) {
		return World{}, name, nil // opening it says so, unless another node is just making the tables
	}
	if err == nil && version > 0 {
		world, err = readWorld(ctx, conn)
	}
	if err != nil {
		return World{}, name, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return world, name, nil
}

// querier is a pool or one of its connections.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func readWorld(ctx context.Context, db querier) (w World, err error) {
	rows, err := db.QueryContext(ctx, `SELECT name, value FROM settings`)
	if err != nil {
		return w, err
	}
	w.HasTables = true
	type setting struct{ name, value string }
	all, err := collect(rows, func(row scanner, s *setting) error { return row.Scan(&s.name, &s.value) })
	fields := map[string]*string{
		WorldIDSetting: &w.ID, seedSetting: &w.Seed, HostKeySetting: &w.HostKey, packIDSetting: &w.Pack.ID, packTitleSetting: &w.Pack.Title,
	}
	for _, s := range all {
		if field, wanted := fields[s.name]; wanted {
			*field = s.value
		}
	}
	if err == nil && w.Pack.Title == "" {
		w.Pack.Abilities, err = latestAbilities(ctx, db)
	}
	return w, err
}
