package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	// maxGroup bounds the writes in one transaction, and so how long the first waits.
	maxGroup = 256
	// maxConflicts is how often a write may lose to another node's before it fails.
	maxConflicts = 3
)

// writer makes every change, on one goroutine and one connection. The writes
// that gather while a transaction is syncing all share the next, so the number
// of syncs does not grow with the number of players.
//
// On a shared database every node has a writer. Writes that touch only their own
// rows, as most saves do, run side by side under row locks. One that decides by
// what it reads elsewhere calls lockCluster, and such writes run one at a time in
// the whole cluster, just as they do on a sole server.
type writer struct {
	dialect dialect
	db      *sql.DB
	tx      *tx // nil until needed, and again after a failure

	// In a cluster: this node's name, and the connection that renews its lease.
	node     string
	renewals *sql.DB

	words atomic.Pointer[func() *wire.Vocabulary] // nil until UseWords

	queue      chan *write // unbuffered: it is the callers who wait
	stop, done chan struct{}
}

// write is one caller's change.
type write struct {
	change    func(*tx) error
	refusal   error
	conflicts int
	outcome   chan error
}

func startWriter(d dialect, db *sql.DB) *writer {
	w := &writer{dialect: d, db: db, queue: make(chan *write), stop: make(chan struct{}), done: make(chan struct{})}
	go w.run()
	return w
}

// do applies change, wholly or, if it returns an error, not at all. The context
// bounds only the wait in the queue: once a change has begun, its caller learns
// how it ended. On a shared database a change may be undone and run again.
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

// shutdown finishes the writes under way, and hands the connection back to the pool.
func (w *writer) shutdown() {
	close(w.stop)
	<-w.done
	w.disconnect()
}

func (w *writer) run() {
	defer close(w.done)
	for {
		select {
		case <-w.stop:
			return
		case first := <-w.queue:
			group := w.runGroup(w.gather(first), false)
			for len(group) > 0 {
				group = w.runGroup(group, true)
			}
		}
	}
}

// runGroup runs a group and answers its writes, but for those that it returns,
// which must be run again under the cluster lock.
func (w *writer) runGroup(group []*write, inTurn bool) (again []*write) {
	made, again, err := w.transact(group, inTurn)
	if err != nil {
		// Even a refusal may have rested on a change that is now undone.
		for _, each := range group {
			each.outcome <- err
		}
		return nil
	}
	for _, each := range made {
		each.outcome <- each.refusal
	}
	return again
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

// transact runs as much of a group as it can in one transaction.
func (w *writer) transact(group []*write, inTurn bool) (made, again []*write, err error) {
	if err := w.begin(inTurn); err != nil {
		return nil, nil, err
	}
	for i, each := range group {
		err = w.tx.attempt(each)
		if err != nil {
			break
		}
		if isConflict(each.refusal) && each.conflicts < maxConflicts {
			// The other node may be waiting for this group's locks: commit, and so free them.
			each.conflicts++
			again = append(again, group[i:]...)
			break
		}
		if errors.Is(each.refusal, errNeedsClusterLock) {
			again = append(again, each)
		} else {
			made = append(made, each)
		}
	}
	if err == nil {
		err = w.tx.control("COMMIT")
	}
	if err != nil {
		w.abandon()
	}
	return made, again, err
}

// begin starts a transaction, on a new connection if the last has been lost.
func (w *writer) begin(inTurn bool) error {
	if w.tx != nil && w.tx.control(w.dialect.begin) != nil {
		w.abandon()
	}
	if w.tx == nil {
		conn, err := w.db.Conn(context.Background())
		if err != nil {
			return err
		}
		w.tx = &tx{conn: conn, prepared: map[string]*sql.Stmt{}, words: w.presentWords}
		if err := w.tx.control(w.dialect.begin); err != nil {
			w.abandon()
			return err
		}
	}
	if !w.dialect.shared() {
		w.tx.now, w.tx.clusterLocked = time.Now().UnixMilli(), true
		return nil
	}
	err := w.tx.join(inTurn)
	if err != nil {
		w.abandon()
	}
	return err
}

func (w *writer) abandon() {
	_ = w.tx.control("ROLLBACK") // fails if the database has done so itself
	w.disconnect()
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
