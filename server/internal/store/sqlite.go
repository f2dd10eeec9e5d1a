package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// File is the database's name in the data directory.
const File = "undercroft.db"

// Files lists all that may hold a part of the database. They move together.
func Files() []string { return []string{File, File + "-wal", File + "-shm", File + "-journal"} }

const (
	maxReaders = 4

	// The driver ignores a key that it does not know, so a test reads these back.
	// Savepoints keep their undo log in memory, where a full disk cannot fail it.
	writerOptions = "_busy_timeout=5000&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate&_pragma=temp_store(memory)"
	readerOptions = "_busy_timeout=5000&mode=ro"
)

var sqliteDialect = dialect{goose: goose.DialectSQLite3, begin: "BEGIN IMMEDIATE"}

// Open opens the database in dir, which must exist, making or upgrading it as
// needed. It refuses, without changing it, one that another server has open,
// that is damaged, or that a newer release wrote. Whatever the last server held
// is freed.
func Open(ctx context.Context, dir string) (*Store, error) {
	lock, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, File)
	if err := createOrCheck(ctx, path); err != nil {
		lock.Close()
		return nil, err
	}
	s, err := openSQLite(ctx, path, "", lock)
	if err != nil {
		lock.Close()
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	err = s.freeAll(ctx)
	if err == nil {
		err = s.rankAll(ctx)
	}
	if err == nil {
		s.file, err = openLiveFile(path)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("cannot write to the database %s: %w", path, err)
	}
	return s, nil
}

// createOrCheck makes the file itself, because SQLite would let other users read it.
func createOrCheck(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		return file.Close()
	}
	if !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot make the database: %w", err)
	}
	if _, err := inspect(ctx, path); err != nil {
		return withRemedy(path, err)
	}
	return nil
}

// withRemedy completes one of inspect's errors.
func withRemedy(path string, err error) error {
	switch {
	case errors.Is(err, errDamaged):
		return fmt.Errorf("%s %w; bring back a backup with `undercroft restore FILE`, which keeps this file", path, err)
	case errors.Is(err, errForeign):
		return fmt.Errorf("%s %w; move it away, or choose another directory with --data", path, err)
	}
	return fmt.Errorf("%s %w", path, err)
}

func openSQLite(ctx context.Context, path, moreOptions string, lock io.Closer) (*Store, error) {
	writing, err := connect(path, writerOptions+moreOptions, 1)
	if err != nil {
		return nil, err
	}
	steps, err := migrations(sqliteDialect, writing)
	if err == nil {
		_, err = steps.Up(ctx)
	}
	var reading *sql.DB
	if err == nil {
		reading, err = connect(path, readerOptions+moreOptions, maxReaders)
	}
	if err != nil {
		writing.Close()
		return nil, err
	}
	return newStore(sqliteDialect, writing, reading, lock), nil
}

// connect makes a pool of at most size connections, which stay open.
func connect(path, options string, size int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URL, so that ?, # and % in a directory's name stay part of it.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

// What inspect can find wrong. Each reads on from the name of the file.
var (
	errDamaged = errors.New("is damaged")
	errForeign = errors.New("is not an Undercroft database")
	errNewer   = errors.New("was written by a newer Undercroft")
)

// inspect reads through a database, and changes nothing. It returns the schema's
// version, which is 0 if there is no schema yet.
func inspect(ctx context.Context, path string) (version int64, err error) {
	db, version, err := openReadOnly(ctx, path)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return 0, diagnose(err)
	}
	if verdict != "ok" {
		return 0, fmt.Errorf("%w (%s)", errDamaged, verdict[strings.LastIndexByte(verdict, '\n')+1:])
	}
	return version, nil
}

// openReadOnly opens a database if this release can read it, with inspect's errors.
func openReadOnly(ctx context.Context, path string) (db *sql.DB, version int64, err error) {
	options := readerOptions
	if !exists(path + "-wal") {
		options += "&immutable=1" // or reading would leave an empty log behind
	}
	db, err = connect(path, options, 1)
	if err != nil {
		return nil, 0, diagnose(err)
	}
	version, err = sqliteVersion(ctx, db)
	if err != nil {
		db.Close()
		return nil, 0, err
	}
	return db, version, nil
}

func sqliteVersion(ctx context.Context, db *sql.DB) (version int64, err error) {
	var objects, ours int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1) FROM sqlite_schema`, versionTable).Scan(&objects, &ours)
	switch {
	case err != nil:
		return 0, diagnose(err)
	case objects == 0:
		return 0, nil
	case ours == 0:
		return 0, errForeign
	}

	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&version); err != nil {
		return 0, diagnose(err)
	}
	steps, err := migrations(sqliteDialect, db)
	if err != nil {
		return 0, diagnose(err)
	}
	sources := steps.ListSources()
	if known := sources[len(sources)-1].Version; version > known {
		return 0, fmt.Errorf("%w (format %d, and this one reads up to %d); upgrade Undercroft", errNewer, version, known)
	}
	return version, nil
}

// diagnose tells a bad file from a failure to read it.
func diagnose(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & 0xff { // the rest refines the reason
		case sqlite3.SQLITE_NOTADB:
			return fmt.Errorf("%w, or is not a database", errDamaged)
		case sqlite3.SQLITE_CORRUPT:
			return errDamaged
		}
	}
	return fmt.Errorf("cannot be read: %w", err)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
