package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// MaxPasses is the most keys and accounts that the list holds.
const MaxPasses = 10_000

// ErrGuestListFull means that there are MaxPasses already.
var ErrGuestListFull = errors.New("the guest list is full")

// Pass lets a key or an account into a private server. One that has neither belongs to a
// guest who has given a code, and has yet to make a character.
type Pass struct {
	ID        int64
	Key       string
	Account   AccountID
	EntryCode int64 // the id of the code that gave it, or zero
	Note, By  string

	// The store sets these.
	Made time.Time
	Name string // of a character that it lets in, if there is one
}

const selectPasses = `SELECT p.id, coalesce(p.fingerprint, ''), coalesce(p.account, 0), p.entry_code, p.note, p.made_by, p.made_at,
	coalesce((SELECT min(name) FROM characters WHERE account = coalesce(p.account, (SELECT account FROM account_keys WHERE fingerprint = p.fingerprint))), '')
	FROM passes p `

func scanPass(row scanner, p *Pass) error {
	return row.Scan(&p.ID, &p.Key, &p.Account, &p.EntryCode, &p.Note, &p.By, (*unixMillis)(&p.Made), &p.Name)
}

// Passes lists them all, the newest first.
func (g GuestList) Passes(ctx context.Context) ([]Pass, error) {
	return queryAll(ctx, g.readers, scanPass, selectPasses+`ORDER BY p.id DESC`)
}

// Bearer is whose passes are looked for. Any part may be zero.
type Bearer struct {
	Key     string
	Account AccountID
	Pass    int64 // the id of one
}

// PassesOf lists those of a key, of an account and of that account's keys, and the one with an id.
func (g GuestList) PassesOf(ctx context.Context, b Bearer) ([]Pass, error) {
	return queryAll(ctx, g.readers, scanPass, selectPasses+`WHERE p.id IN (SELECT id FROM passes WHERE id = $3
		UNION ALL SELECT id FROM passes WHERE fingerprint = $1
		UNION ALL SELECT id FROM passes WHERE account = $2
		UNION ALL SELECT o.id FROM account_keys k JOIN passes o ON o.fingerprint = k.fingerprint WHERE k.account = $2)
		ORDER BY p.id`, b.Key, b.Account, b.Pass)
}

// AddPass stores a pass, in place of any of the same key or account, and returns its id.
func (g GuestList) AddPass(ctx context.Context, p Pass) (id int64, err error) {
	err = g.writer.do(ctx, func(tx *tx) error {
		id, err = tx.addPass(p)
		return err
	})
	return id, err
}

func (t *tx) addPass(p Pass) (int64, error) {
	id, err := t.next("passes")
	if err != nil {
		return 0, err
	}
	if _, err := t.exec(`DELETE FROM passes WHERE fingerprint = $1 OR account = $2`, p.Key, p.Account); err != nil {
		return 0, err
	}
	var count int
	if err := t.row(`SELECT count(*) FROM passes`).Scan(&count); err != nil {
		return 0, err
	}
	if count >= MaxPasses {
		return 0, ErrGuestListFull
	}
	key, account := sql.NullString{String: p.Key, Valid: p.Key != ""}, sql.NullInt64{Int64: int64(p.Account), Valid: p.Account != 0}
	_, err = t.exec(`INSERT INTO passes (id, fingerprint, account, entry_code, note, made_by, made_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		id, key, account, p.EntryCode, p.Note, p.By, t.now)
	return id, err
}

// BindPass makes a pass that a code gave an account's own, unless it is another's already.
// It then no longer goes with the key, which may be revoked.
func (g GuestList) BindPass(ctx context.Context, id int64, account AccountID) error {
	return g.writer.exec(ctx, `UPDATE passes SET account = $2, fingerprint = NULL WHERE id = $1 AND entry_code <> 0 AND account IS NULL`, id, account)
}

// RemovePasses removes some passes.
func (g GuestList) RemovePasses(ctx context.Context, passes []Pass) error {
	return g.revise(ctx, func(tx *tx) error {
		for _, p := range passes {
			if _, err := tx.exec(`DELETE FROM passes WHERE id = $1`, p.ID); err != nil {
				return err
			}
		}
		return nil
	})
}
