package store

import (
	"context"
	"errors"
	"time"
)

const (
	// MaxEntryCodes is the most that may have yet to end.
	MaxEntryCodes = 1000
	// entryCodeKeptFor is how long one is still listed after its end.
	entryCodeKeptFor = 30 * oneDay
)

// ErrEntryCodesFull means that there are MaxEntryCodes already.
var ErrEntryCodesFull = errors.New("there are too many entry codes")

// EntryCode is an invitation to a private server. The code itself is not kept.
type EntryCode struct {
	ID         int64
	Hash       string
	Note, By   string
	Made, Ends time.Time
	Uses, Used int
}

// AddEntryCode stores a code that lasts for a time, and sets its ID, Made and Ends.
func (g GuestList) AddEntryCode(ctx context.Context, c *EntryCode, lasts time.Duration) error {
	return g.writer.do(ctx, func(tx *tx) error {
		id, err := tx.next("entry codes")
		if err != nil {
			return err
		}
		var live int
		if err := tx.row(`SELECT count(*) FROM entry_codes WHERE ends_at > $1 AND used < uses`, tx.now).Scan(&live); err != nil {
			return err
		}
		if live >= MaxEntryCodes {
			return ErrEntryCodesFull
		}
		c.ID, c.Made, c.Ends = id, time.UnixMilli(tx.now), time.UnixMilli(tx.now).Add(lasts)
		_, err = tx.exec(`INSERT INTO entry_codes (id, hash, note, made_by, made_at, ends_at, uses) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			id, c.Hash, c.Note, c.By, tx.now, c.Ends.UnixMilli(), c.Uses)
		return err
	})
}

const selectEntryCodes = `SELECT id, hash, note, made_by, made_at, ends_at, uses, used FROM entry_codes `

func scanEntryCode(row scanner, c *EntryCode) error {
	return row.Scan(&c.ID, &c.Hash, &c.Note, &c.By, (*unixMillis)(&c.Made), (*unixMillis)(&c.Ends), &c.Uses, &c.Used)
}

// EntryCodes lists the codes, with those that have lately ended, the newest first.
func (g GuestList) EntryCodes(ctx context.Context) ([]EntryCode, error) {
	return queryAll(ctx, g.readers, scanEntryCode, selectEntryCodes+`ORDER BY id DESC`)
}

// FindEntryCode returns the code with a hash, even if it has ended, or ErrNotFound.
func (g GuestList) FindEntryCode(ctx context.Context, hash string) (c EntryCode, err error) {
	err = scanEntryCode(g.readers.QueryRowContext(ctx, selectEntryCodes+`WHERE hash = $1`, hash), &c)
	return c, mapNoRows(err)
}

// UseEntryCode spends one use of a code on a pass for a key, which may be empty, and
// returns the pass's id. The error is ErrNotFound if the code has ended or has no use left.
func (g GuestList) UseEntryCode(ctx context.Context, id int64, key string) (pass int64, err error) {
	err = g.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		p := Pass{Key: key, EntryCode: id}
		err := tx.row(`UPDATE entry_codes SET used = used + 1 WHERE id = $1 AND used < uses AND ends_at > $2 RETURNING note, made_by`,
			id, tx.now).Scan(&p.Note, &p.By)
		if err != nil {
			return mapNoRows(err)
		}
		pass, err = tx.addPass(p)
		return err
	})
	return pass, err
}

// ReturnPass gives its code back the use of a pass that has neither a key nor an account.
func (g GuestList) ReturnPass(ctx context.Context, id int64) error {
	err := g.writer.do(ctx, func(tx *tx) error {
		var code int64
		err := tx.row(`DELETE FROM passes WHERE id = $1 AND fingerprint IS NULL AND account IS NULL RETURNING entry_code`, id).Scan(&code)
		if err != nil {
			return mapNoRows(err)
		}
		_, err = tx.exec(`UPDATE entry_codes SET used = used - 1 WHERE id = $1`, code)
		return err
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// EndEntryCode makes a code work no more. The passes that it has given stay.
func (g GuestList) EndEntryCode(ctx context.Context, id int64) error {
	return g.writer.do(ctx, func(tx *tx) error {
		_, err := tx.exec(`UPDATE entry_codes SET ends_at = $2 WHERE id = $1 AND ends_at > $2`, id, tx.now)
		return err
	})
}
