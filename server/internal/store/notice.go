package store

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// How many notices wait for one character, and for how long. Minor ones are counted
// apart, so that they push out nothing that matters.
const (
	maxNotices, maxMinorNotices = 20, 4
	noticeLasts                 = 90 * 24 * time.Hour
)

// Notice is a line for a character's player, which waits until they are online.
type Notice struct {
	To wire.CharacterID
	// About is whose doing it tells of, or zero. It is not told to one who ignores them.
	About wire.CharacterID
	// Text is a sentence that is safe to show, in which {name} stands for About's name.
	Text string
	// Minor marks news that is only of interest. It replaces the same news, if that still waits.
	Minor bool
}

// Notices holds what players have yet to be told.
type Notices struct {
	readers *sql.DB
	writer  *writer
}

// Notices returns the store's notices.
func (s *Store) Notices() Notices { return Notices{s.readers, s.writer} }

// Add keeps a notice. One to or about a character that is no more is dropped.
func (n Notices) Add(ctx context.Context, notice Notice) error {
	return n.writer.do(ctx, func(tx *tx) error { return tx.addNotice(notice) })
}

// addNotice is Add within a change, which must return its error at once: it takes the cluster lock.
func (t *tx) addNotice(n Notice) error {
	id, err := t.next("notices")
	if err != nil {
		return err
	}
	most := maxNotices
	if n.Minor {
		most = maxMinorNotices
		_, err := t.exec(`DELETE FROM notices WHERE recipient = $1 AND minor = TRUE AND coalesce(about, 0) = $2 AND body = $3`, n.To, n.About, n.Text)
		if err != nil {
			return err
		}
	}
	about := sql.Null[int64]{V: int64(n.About), Valid: n.About != 0}
	_, err = t.exec(`INSERT INTO notices (id, recipient, about, minor, body, made_at) SELECT $1, c.id, h.id, $4, $5, $6
		FROM characters c LEFT JOIN characters h ON h.id = $3 WHERE c.id = $2
		AND (CAST($3 AS BIGINT) IS NULL OR h.id IS NOT NULL AND h.account NOT IN (`+ignoredAccounts+`c.account))`,
		id, n.To, about, n.Minor, n.Text, t.now)
	if err != nil {
		return err
	}
	_, err = t.exec(`DELETE FROM notices WHERE recipient = $1 AND minor = $2
		AND id NOT IN (SELECT id FROM notices WHERE recipient = $1 AND minor = $2 ORDER BY id DESC LIMIT $3)`, n.To, n.Minor, most)
	return err
}

// WaitingNotice is a notice, worded for its reader.
type WaitingNotice struct {
	id        int64
	To, About string // names; About may be empty
	Text      string
}

const selectNotices = `SELECT n.id, c.name, coalesce(h.name, ''), n.body FROM characters c JOIN notices n ON n.recipient = c.id
	LEFT JOIN characters h ON h.id = n.about WHERE c.account = $1 ORDER BY n.id`

// Take removes and returns what waits for an account's characters, the oldest first.
// Of two callers, only one gets each notice.
func (n Notices) Take(ctx context.Context, account AccountID) (taken []WaitingNotice, err error) {
	rows, err := n.readers.QueryContext(ctx, selectNotices, account)
	if err != nil {
		return nil, err
	}
	waiting, err := collect(rows, func(row scanner, w *WaitingNotice) error { return row.Scan(&w.id, &w.To, &w.About, &w.Text) })
	if err != nil || len(waiting) == 0 { // most logins need no write
		return nil, err
	}
	err = n.writer.do(ctx, func(tx *tx) error {
		taken = nil
		for _, w := range waiting {
			mine, err := tx.exec(`DELETE FROM notices WHERE id = $1`, w.id)
			if err != nil {
				return err
			}
			if w.About != "" {
				w.Text = strings.ReplaceAll(w.Text, "{name}", w.About)
			}
			if mine {
				taken = append(taken, w)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return taken, nil
}

// NoticeMark is a place in the series of all notices. Zero is before the first.
type NoticeMark int64

// After lists the accounts that have a notice waiting which was added after a mark, and returns
// the mark to ask with next. It reads a thousand notices at most.
func (n Notices) After(ctx context.Context, mark NoticeMark) ([]AccountID, NoticeMark, error) {
	rows, err := n.readers.QueryContext(ctx, `SELECT n.id, (SELECT account FROM characters WHERE id = n.recipient)
		FROM notices n WHERE n.id > $1 ORDER BY n.id LIMIT 1000`, mark)
	if err != nil {
		return nil, mark, err
	}
	next := mark
	accounts, err := collect(rows, func(row scanner, account *AccountID) error { return row.Scan(&next, account) })
	if err != nil {
		return nil, mark, err
	}
	return accounts, next, nil
}

// Latest is the mark after every notice so far.
func (n Notices) Latest(ctx context.Context) (mark NoticeMark, err error) {
	err = n.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT value FROM counters WHERE name = 'notices'), 0)`).Scan(&mark)
	return mark, err
}
