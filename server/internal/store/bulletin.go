package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// MaxAnnouncements is the most that may wait for their time.
const MaxAnnouncements = 50

// ErrAnnouncementsFull means that MaxAnnouncements wait already.
var ErrAnnouncementsFull = errors.New("too many announcements wait")

// Bulletins holds what the staff have to say to everyone: the message of the day, the
// rules, and announcements that wait for their time.
type Bulletins struct {
	readers *sql.DB
	writer  *writer
}

// Bulletins returns the store's bulletins.
func (s *Store) Bulletins() Bulletins { return Bulletins{s.readers, s.writer} }

const selectRules = `SELECT coalesce((SELECT value FROM settings WHERE name = 'motd'), ''),
	coalesce((SELECT value FROM settings WHERE name = 'rules'), '')`

func scanRules(row scanner) (r wire.ServerRules, err error) {
	var lines string
	err = row.Scan(&r.Motd, &lines)
	if lines != "" {
		r.Rules = strings.Split(lines, "\n")
	}
	return r, err
}

// Rules reads the message of the day and the rules.
func (b Bulletins) Rules(ctx context.Context) (wire.ServerRules, error) {
	return scanRules(b.readers.QueryRowContext(ctx, selectRules))
}

// EditRules stores what edit makes of them, unless it returns an error. It may be called twice.
func (b Bulletins) EditRules(ctx context.Context, edit func(*wire.ServerRules) error) error {
	return b.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		rules, err := scanRules(tx.row(selectRules))
		if err == nil {
			err = edit(&rules)
		}
		if err == nil {
			err = tx.setSetting("motd", rules.Motd)
		}
		if err != nil {
			return err
		}
		return tx.setSetting("rules", strings.Join(rules.Rules, "\n"))
	})
}

// Announcement is a line for every player, at a time to come.
type Announcement struct {
	ID       int64
	Due      time.Time
	Every    time.Duration // zero if it is said once
	Text, By string
}

// Schedule stores an announcement, and returns its id.
func (b Bulletins) Schedule(ctx context.Context, a Announcement) (id int64, err error) {
	err = b.writer.do(ctx, func(tx *tx) error {
		id, err = tx.next("announcements")
		if err != nil {
			return err
		}
		var waiting int
		if err := tx.row(`SELECT count(*) FROM announcements`).Scan(&waiting); err != nil {
			return err
		}
		if waiting >= MaxAnnouncements {
			return ErrAnnouncementsFull
		}
		_, err = tx.exec(`INSERT INTO announcements (id, due_at, period, body, made_by) VALUES ($1, $2, $3, $4, $5)`,
			id, a.Due.UnixMilli(), a.Every.Milliseconds(), a.Text, a.By)
		return err
	})
	return id, err
}

// Scheduled lists the announcements that wait, the next first.
func (b Bulletins) Scheduled(ctx context.Context) ([]Announcement, error) {
	scan := func(row scanner, a *Announcement) error {
		var period int64
		err := row.Scan(&a.ID, (*unixMillis)(&a.Due), &period, &a.Text, &a.By)
		a.Every = time.Duration(period) * time.Millisecond
		return err
	}
	return queryAll(ctx, b.readers, scan, `SELECT id, due_at, period, body, made_by FROM announcements ORDER BY due_at, id`)
}

// Cancel removes an announcement, or returns ErrNotFound.
func (b Bulletins) Cancel(ctx context.Context, id int64) error {
	return b.writer.do(ctx, func(tx *tx) error { return tx.must(ErrNotFound, `DELETE FROM announcements WHERE id = $1`, id) })
}

// Postpone moves an announcement from the time that it has to another. Of several callers
// who do so, all but one get ErrNotFound.
func (b Bulletins) Postpone(ctx context.Context, a Announcement, to time.Time) error {
	return b.writer.do(ctx, func(tx *tx) error {
		return tx.must(ErrNotFound, `UPDATE announcements SET due_at = $3 WHERE id = $1 AND due_at = $2`, a.ID, a.Due.UnixMilli(), to.UnixMilli())
	})
}
