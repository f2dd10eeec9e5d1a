package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// CopyToPostgres copies the world in dir into a database that has none, with some
// more values for SetOnce to find, and returns the number of characters. The
// copy is one transaction. It is refused while a server runs on dir, whose
// database it only reads.
func CopyToPostgres(ctx context.Context, dir, url string, remember map[string]string) (characters int, err error) {
	lock, err := Lock(dir)
	if err != nil {
		return 0, err
	}
	defer lock.Close()

	stage, err := os.MkdirTemp("", "undercroft-migrate-*")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(stage)
	source, err := openDuplicate(ctx, dir, stage)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	for name, value := range remember {
		if _, err := source.SetOnce(ctx, name, value); err != nil {
			return 0, err
		}
	}
	characters, err = source.CountCharacters(ctx)
	if err != nil {
		return 0, err
	}

	config, err := preparePostgres(ctx, url)
	if err != nil {
		return 0, err
	}
	if err := copyWorld(ctx, source.readers, config); err != nil {
		return 0, fmt.Errorf("cannot copy the world to %s: %w", describe(config), err)
	}
	return characters, nil
}

// openDuplicate opens a copy in stage of the database in dir, because opening
// upgrades a database and frees what was held.
func openDuplicate(ctx context.Context, dir, stage string) (*Store, error) {
	for _, name := range Files() {
		if err := duplicate(filepath.Join(dir, name), filepath.Join(stage, name)); err != nil {
			return nil, fmt.Errorf("cannot make a working copy of the database: %w", err)
		}
	}
	if err := CheckSnapshot(ctx, filepath.Join(stage, File)); err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", filepath.Join(dir, File), err)
	}
	return Open(ctx, stage)
}

// duplicate copies a file, if there is one.
func duplicate(from, to string) error {
	source, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

var errOccupied = errors.New("it has a world already; make an empty database with createdb, and start no node on it until the copy is done")

func copyWorld(ctx context.Context, source *sql.DB, config *pgx.ConnConfig) error {
	tables, err := worldTables(ctx, source)
	if err != nil {
		return err
	}
	limit(config, "idle_in_transaction_session_timeout", 0) // a large table takes a while to count
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return errors.New(lastCause(err))
	}
	defer conn.Close(ctx)
	return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(target pgx.Tx) error {
		// The first look spares a running cluster the locks. The second is the one that holds.
		err := checkEmpty(ctx, target, tables)
		for i := 0; err == nil && i < len(tables); i++ {
			_, err = target.Exec(ctx, `LOCK TABLE `+quote(tables[i])+` IN EXCLUSIVE MODE`)
		}
		if err == nil {
			err = checkEmpty(ctx, target, tables)
		}
		if err != nil {
			return err
		}
		for _, table := range tables {
			if err := copyTable(ctx, source, target, table); err != nil {
				return fmt.Errorf("table %s: %w", table, err)
			}
		}
		return nil
	})
}

func checkEmpty(ctx context.Context, target pgx.Tx, tables []string) error {
	for _, table := range tables {
		var used bool
		if err := target.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM `+quote(table)+`)`).Scan(&used); err != nil {
			return err
		}
		if used {
			return errOccupied
		}
	}
	return nil
}

// worldTables lists all the tables of a SQLite database but the record of its
// migrations, each after those that it refers to.
func worldTables(ctx context.Context, db *sql.DB) ([]string, error) {
	rows, err := db.QueryContext(ctx, `SELECT s.name, coalesce((SELECT group_concat("table") FROM pragma_foreign_key_list(s.name)), '')
		FROM sqlite_schema s WHERE type = 'table' AND name <> $1 AND name NOT GLOB 'sqlite_*' ORDER BY name`, versionTable)
	if err != nil {
		return nil, err
	}
	type table struct{ name, refersTo string }
	waiting, err := collect(rows, func(row scanner, t *table) error { return row.Scan(&t.name, &t.refersTo) })
	if err != nil {
		return nil, err
	}
	var ordered []string
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(t table) bool {
			return !slices.ContainsFunc(strings.Split(t.refersTo, ","), func(other string) bool {
				return other != "" && other != t.name && !slices.Contains(ordered, other)
			})
		})
		if next < 0 {
			return nil, fmt.Errorf("the references of table %s lead in a circle", waiting[0].name)
		}
		ordered = append(ordered, waiting[next].name)
		waiting = slices.Delete(waiting, next, next+1)
	}
	return ordered, nil
}

// copyTable streams a table's rows across, and then counts them on both sides.
func copyTable(ctx context.Context, source *sql.DB, target pgx.Tx, table string) error {
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+quote(table))
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names, cells, into := make([]string, len(columns)), make([]any, len(columns)), make([]any, len(columns))
	for i, column := range columns {
		names[i], into[i] = column.Name(), &cells[i]
		if column.DatabaseTypeName() == "BOOLEAN" { // which SQLite keeps as a number
			cells[i] = new(sql.NullBool)
			into[i] = cells[i]
		}
	}
	_, err = target.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return cells, rows.Scan(into...)
	}))
	if err != nil {
		return err
	}

	var want, got int64
	count := `SELECT count(*) FROM ` + quote(table)
	if err := errors.Join(source.QueryRowContext(ctx, count).Scan(&want), target.QueryRow(ctx, count).Scan(&got)); err != nil {
		return err
	}
	if got != want {
		return fmt.Errorf("%d of %d rows arrived", got, want)
	}
	return nil
}

func quote(table string) string { return pgx.Identifier{table}.Sanitize() }
