package store

import (
	"context"
	"database/sql"
	"strconv"
	"time"
)

// Penalty is what a Sanction does.
type Penalty string

// The penalties.
const (
	Ban  Penalty = "ban"
	Mute Penalty = "mute"
)

// Scope is the kind of thing that a Sanction falls on.
type Scope string

// The scopes.
const (
	OfAccount Scope = "account"
	OfKey     Scope = "key"
	OfRange   Scope = "range"
)

// Sanction is a ban or a mute.
type Sanction struct {
	ID      int64
	Penalty Penalty
	Scope   Scope
	Subject string // the account's id, the fingerprint or the CIDR range
	Target  string // the subject as the admin named it
	Reason  string
	By      string
	Since   time.Time
	Until   time.Time // zero for good
}

// Sanctions holds the bans and the mutes.
type Sanctions struct {
	readers *sql.DB
	writer  *writer
}

// Sanctions returns the store's sanctions.
func (s *Store) Sanctions() Sanctions { return Sanctions{s.readers, s.writer} }

// Add stores a sanction, in place of any with the same penalty and subject.
// It sets the ID and Since.
func (s Sanctions) Add(ctx context.Context, sanction *Sanction) error {
	return s.writer.do(ctx, func(tx *tx) error {
		id, err := tx.next("sanctions")
		if err != nil {
			return err
		}
		sanction.ID, sanction.Since = id, time.UnixMilli(tx.now)
		_, err = tx.exec(`DELETE FROM sanctions WHERE ends_at <= $1 OR (penalty = $2 AND scope = $3 AND subject = $4)`,
			tx.now, sanction.Penalty, sanction.Scope, sanction.Subject)
		if err != nil {
			return err
		}
		_, err = tx.exec(`INSERT INTO sanctions (id, penalty, scope, subject, target, reason, imposed_by, imposed_at, ends_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			id, sanction.Penalty, sanction.Scope, sanction.Subject, sanction.Target, sanction.Reason, sanction.By, tx.now,
			sql.NullInt64{Int64: sanction.Until.UnixMilli(), Valid: !sanction.Until.IsZero()})
		return err
	})
}

func (t *tx) renameSanctions(was Person, name string) error {
	_, err := t.exec(`UPDATE sanctions SET target = $3 WHERE scope = 'account' AND subject = $1 AND target = $2`,
		strconv.FormatInt(int64(was.Account), 10), was.Name, name)
	return err
}

// Remove ends a sanction, or returns ErrNotFound.
func (s Sanctions) Remove(ctx context.Context, id int64) error {
	return s.writer.do(ctx, func(tx *tx) error { return tx.must(ErrNotFound, `DELETE FROM sanctions WHERE id = $1`, id) })
}

const selectSanctions = `SELECT id, penalty, scope, subject, target, reason, imposed_by, imposed_at, ends_at
	FROM sanctions WHERE penalty = $1 AND (ends_at IS NULL OR ends_at > $2)`

// All lists the bans or mutes in force, the newest first.
func (s Sanctions) All(ctx context.Context, penalty Penalty) ([]Sanction, error) {
	return s.query(ctx, selectSanctions+` ORDER BY id DESC`, penalty, time.Now().UnixMilli())
}

// After lists those in force that were imposed after a given one, the
// oldest first. Ids rise in the order of committing, so none can be passed over.
func (s Sanctions) After(ctx context.Context, penalty Penalty, id int64) ([]Sanction, error) {
	return s.query(ctx, selectSanctions+` AND id > $3 ORDER BY id`, penalty, time.Now().UnixMilli(), id)
}

// On lists those in force on an account's id or a key, and on every
// range, as databases share no way to match an address. The longest comes first.
func (s Sanctions) On(ctx context.Context, penalty Penalty, account, key string) ([]Sanction, error) {
	return s.query(ctx, selectSanctions+` AND (scope = 'range' OR (scope = 'account' AND subject = $3) OR (scope = 'key' AND subject = $4))
		ORDER BY ends_at IS NULL DESC, ends_at DESC`, penalty, time.Now().UnixMilli(), account, key)
}

func (s Sanctions) query(ctx context.Context, query string, args ...any) ([]Sanction, error) {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, s *Sanction) error {
		return row.Scan(&s.ID, &s.Penalty, &s.Scope, &s.Subject, &s.Target, &s.Reason, &s.By, (*unixMillis)(&s.Since), (*unixMillis)(&s.Until))
	})
}
