// Package store keeps what outlasts the server: the world's seed, accounts,
// characters with their items, mail and parties, runs with their boards, and which zone may write which
// of them.
//
// Ownership is a row with an epoch. Taking a zone or a character raises its
// epoch and every save is conditional on it, so a former owner cannot overwrite
// newer state. A write is on disk when its method returns.
//
// The schema and the queries keep to SQL that SQLite and PostgreSQL share. What
// belongs to SQLite alone is in sqlite.go, livefile.go and snapshot.go, and to
// PostgreSQL in postgres.go, node.go and orphan.go.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io"
	"io/fs"
	"sync"

	"github.com/pressly/goose/v3"
)

var (
	// ErrNotFound means that there is no such account, character, key or code.
	ErrNotFound = errors.New("not found")
	// ErrClosed is the answer to a write after Close.
	ErrClosed = errors.New("the store is closed")
)

// Store is an open database. It is safe for concurrent use. Its methods are for characters,
// zones, runs and nodes. Most other subjects are types, such as [Parties], which the method
// of that name returns.
type Store struct {
	readers *sql.DB
	writer  *writer
	file    *liveFile // nil unless the database is a SQLite file
	close   func() error
}

// dialect is all that the shared code needs to know of a kind of database.
type dialect struct {
	goose goose.Dialect
	begin string // starts a transaction that will write
}

// newStore takes over two pools of a migrated database, and a lock to free last.
func newStore(d dialect, writing, reading *sql.DB, lock io.Closer) *Store {
	s := &Store{readers: reading, writer: startWriter(d, writing)}
	s.close = sync.OnceValue(func() error {
		// The writer goes after the readers: the last to close tidies the log.
		err := reading.Close()
		s.writer.shutdown()
		if s.file == nil {
			return errors.Join(err, writing.Close(), lock.Close())
		}
		return errors.Join(err, s.file.rescue(writing), writing.Close(), s.file.handle.Close(), lock.Close())
	})
	return s
}

// Close finishes the writes under way and frees the database for another server.
func (s *Store) Close() error { return s.close() }

// Shared reports whether other servers may be writing to the database too.
func (s *Store) Shared() bool { return s.writer.dialect.shared() }

// versionTable is where goose records the migrations that it has run. Its name
// also marks a database as ours.
const versionTable = "undercroft_schema"

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations prepares the embedded migrations for db, without touching it.
func migrations(d dialect, db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(d.goose, db, files, goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
}

// scanner is a row of a result.
type scanner interface{ Scan(into ...any) error }

// collect reads the whole of a query's result, and closes it.
func collect[T any](rows *sql.Rows, scan func(scanner, *T) error) ([]T, error) {
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// column reads the whole of a result that has one column.
func column[T any](rows *sql.Rows, err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, value *T) error { return row.Scan(value) })
}

// queryAll runs a query, and reads the whole of its result.
func queryAll[T any](ctx context.Context, db querier, scan func(scanner, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return collect(rows, scan)
}

// mapNoRows turns the lack of a row into ErrNotFound.
func mapNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
