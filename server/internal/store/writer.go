package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

// maxGroup bounds the writes in one transaction, and so how long the first waits.
const maxGroup = 256

// writer makes every change, on one goroutine and one connection. The writes
// that gather while a transaction is syncing all share the next, so the number
// of syncs does not grow with the number of players.
type writer struct {
	dialect dialect
	db      *sql.DB
	tx      *tx // nil until needed, and again after a failure

	queue      chan *write // unbuffered: it is the callers who wait
	stop, done chan struct{}
}

// write is one caller's change.
type write struct {
	change  func(*tx) error
	refusal error
	outcome chan error
}

func startWriter(d dialect, db *sql.DB) *writer {
	w := &writer{dialect: d, db: db, queue: make(chan *write), stop: make(chan struct{}), done: make(chan struct{})}
	go w.run()
	return w
}

// do applies change, wholly or, if it returns an error, not at all. The context
// bounds only the wait for a turn: once a change has begun, its caller learns
// how it ended.
func (w *writer) do(ctx context.Context, change func(*tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	mine := &write{change: change, outcome: make(chan error, 1)}
	select {
	case w.queue <- mine:
		return <-mine.outcome
	case <-w.stop:
		return ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// exec is a write of one statement.
func (w *writer) exec(ctx context.Context, query string, args ...any) error {
	return w.do(ctx, func(tx *tx) error {
		_, err := tx.exec(query, args...)
		return err
	})
}

func (w *writer) close() error {
	close(w.stop)
	<-w.done
	w.disconnect()
	return w.db.Close()
}

func (w *writer) run() {
	defer close(w.done)
	for {
		select {
		case <-w.stop:
			return
		case first := <-w.queue:
			group := w.gather(first)
			err := w.transact(group)
			for _, each := range group {
				if err != nil {
					// Even a refusal may have rested on a change that is now undone.
					each.outcome <- err
				} else {
					each.outcome <- each.refusal
				}
			}
		}
	}
}

// gather adds the writes that are already waiting. It never waits for more.
func (w *writer) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// transact runs a group as one transaction.
func (w *writer) transact(group []*write) error {
	if w.tx == nil {
		conn, err := w.db.Conn(context.Background())
		if err != nil {
			return err
		}
		w.tx = &tx{conn: conn, prepared: map[string]*sql.Stmt{}}
	}
	w.tx.now = time.Now().UnixMilli()
	err := w.tx.control(w.dialect.begin)
	for i := 0; err == nil && i < len(group); i++ {
		err = w.tx.attempt(group[i])
	}
	if err == nil {
		err = w.tx.control("COMMIT")
	}
	if err != nil {
		_ = w.tx.control("ROLLBACK") // fails if the database has done so itself
		w.disconnect()
	}
	return err
}

// disconnect hands the connection back to the pool, which replaces it if it is broken.
func (w *writer) disconnect() {
	if w.tx == nil {
		return
	}
	for _, stmt := range w.tx.prepared {
		stmt.Close()
	}
	w.tx.conn.Close()
	w.tx = nil
}

// tx is the writer's connection, as a change sees it. Each query is prepared
// once, so its text must be a constant. Nothing takes a context, because to
// interrupt one caller's statement would undo the whole group.
type tx struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	now      int64 // when the transaction began, in Unix milliseconds
}

// attempt runs one write under a savepoint. It returns an error only if the
// transaction is lost, as it may be when the disk is full.
func (t *tx) attempt(w *write) error {
	if err := t.control("SAVEPOINT attempt"); err != nil {
		return err
	}
	if w.refusal = t.guard(w.change); w.refusal != nil {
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
	stmt, err := t.prepare(query)
	if err != nil {
		return false, err
	}
	result, err := stmt.Exec(args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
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

// next gives out the next number of a series, starting at 1.
func (t *tx) next(series string) (n int64, err error) {
	err = t.row(`INSERT INTO counters (name, value) VALUES ($1, 1)
		ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value`, series).Scan(&n)
	return n, err
}
