package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"

	"example.com/undercroft/game/wire"
)

// errNeedsClusterLock sends a write back, to be run again under the cluster lock.
var errNeedsClusterLock = errors.New("the write must wait for its turn")

// tx is the writer's connection, as a change sees it. Each query is prepared
// once, so its text must be a constant. Nothing takes a context, because to
// interrupt one caller's statement would undo the whole group.
type tx struct {
	conn          *sql.Conn
	prepared      map[string]*sql.Stmt
	words         func() *wire.Vocabulary
	now           int64 // when the transaction began, in Unix milliseconds
	clusterLocked bool  // whether no other transaction can have the cluster lock
}

// lockCluster makes a change, from its very start, run apart from every other that
// takes the cluster lock. The change must return any error at once. The lock is only ever
// waited for with no row locked, so it can be no part of a deadlock.
func (t *tx) lockCluster() error {
	if !t.clusterLocked {
		return errNeedsClusterLock
	}
	return nil
}

// attempt runs one write under a savepoint. It returns an error only if the
// transaction is lost, as it may be when the disk is full.
func (t *tx) attempt(w *write) error {
	if err := t.control("SAVEPOINT attempt"); err != nil {
		return err
	}
	w.refusal = t.guard(w.change)
	if w.refusal != nil {
		if t.control("ROLLBACK TO attempt") != nil {
			// Only the text: the others must not take this error for their own.
			return errors.New(w.refusal.Error())
		}
	}
	return t.control("RELEASE attempt")
}

// guard keeps one caller's panic from ending everybody's saves.
func (t *tx) guard(change func(*tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(t)
}

func (t *tx) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := t.prepared[query]; ok {
		return stmt, nil
	}
	stmt, err := t.conn.PrepareContext(context.Background(), query)
	if err == nil {
		t.prepared[query] = stmt
	}
	return stmt, err
}

func (t *tx) control(statement string) error {
	_, err := t.exec(statement)
	return err
}

// exec runs a statement and reports whether it changed any row.
func (t *tx) exec(query string, args ...any) (changed bool, err error) {
	n, err := t.count(query, args...)
	return n > 0, err
}

// count runs a statement and returns how many rows it changed.
func (t *tx) count(query string, args ...any) (int, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.Exec(args...)
	if err != nil {
		return 0, err
	}
	n, err := result.RowsAffected()
	return int(n), err
}

// must runs a statement, and returns otherwise if it changed no row.
func (t *tx) must(otherwise error, query string, args ...any) error {
	changed, err := t.exec(query, args...)
	if err == nil && !changed {
		return otherwise
	}
	return err
}

func (t *tx) query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

func (t *tx) row(query string, args ...any) scanner {
	stmt, err := t.prepare(query)
	if err != nil {
		return failedRow{err}
	}
	return stmt.QueryRow(args...)
}

type failedRow struct{ err error }

func (r failedRow) Scan(...any) error { return r.err }

// next gives out the next number of a series, starting at 1. It takes the cluster lock.
func (t *tx) next(series string) (n int64, err error) {
	if err := t.lockCluster(); err != nil {
		return 0, err
	}
	return t.addToCounter(series, 1)
}

// addToCounter returns the new value of a counter, which starts at zero. It locks its row.
func (t *tx) addToCounter(name string, amount int64) (n int64, err error) {
	err = t.row(`INSERT INTO counters (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = counters.value + $2 RETURNING value`, name, amount).Scan(&n)
	return n, err
}
