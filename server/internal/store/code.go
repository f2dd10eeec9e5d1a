package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

var (
	// ErrCodeUsed means that a client with another key has used the code.
	ErrCodeUsed = errors.New("that code has been used")
	// ErrCodeHeld means that a client with no key is using the code.
	ErrCodeHeld = errors.New("that code is in use")
)

// Code is what is kept of a code that opens an account.
type Code struct {
	Hash    string // as text, such as hex
	Created time.Time
	Used    time.Time // when it was first used; zero until then
	Held    time.Time // until when a client with no key is using it
}

// Codes holds the codes that open accounts, by their hashes.
type Codes struct {
	readers *sql.DB
	writer  *writer
}

// Codes returns the accounts' codes.
func (s *Store) Codes() Codes { return Codes{s.readers, s.writer} }

// Account finds the account that a code opens, whether or not the code has
// been used, or returns ErrNotFound.
func (s Codes) Account(ctx context.Context, hash string) (AccountID, error) {
	return scanAccount(s.readers.QueryRowContext(ctx, `SELECT account FROM account_codes WHERE hash = $1
		AND (expires_at IS NULL OR expires_at > $2)`, hash, time.Now().UnixMilli()))
}

// Of lists an account's codes, the oldest first.
func (s Codes) Of(ctx context.Context, account AccountID) ([]Code, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT hash, created_at, used_at, held_until FROM account_codes
		WHERE account = $1 ORDER BY created_at, hash`, account)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, c *Code) error {
		return row.Scan(&c.Hash, (*unixMillis)(&c.Created), (*unixMillis)(&c.Used), (*unixMillis)(&c.Held))
	})
}

// Add lets a code open an account.
func (s Codes) Add(ctx context.Context, account AccountID, hash string) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockAccount(account); err != nil {
			return err
		}
		_, err := tx.exec(`INSERT INTO account_codes (hash, account, created_at) VALUES ($1, $2, $3)`, hash, account, tx.now)
		return err
	})
}

// SetRecoveryCode lets a code open an account until some time, in place of any other that ends by itself.
func (p People) SetRecoveryCode(ctx context.Context, account AccountID, hash string, until time.Time) error {
	return p.writer.do(ctx, func(tx *tx) error {
		err := tx.lockAccount(account)
		if err == nil {
			_, err = tx.exec(`DELETE FROM account_codes WHERE account = $1 AND expires_at IS NOT NULL`, account)
		}
		if err == nil {
			_, err = tx.exec(`INSERT INTO account_codes (hash, account, created_at, expires_at) VALUES ($1, $2, $3, $4)`,
				hash, account, tx.now, until.UnixMilli())
		}
		return err
	})
}

// CodeUse is a client's use of one of an account's codes.
type CodeUse struct {
	Account AccountID
	Hash    string
	Key     string        // the client's, or empty
	Hold    time.Duration // how long a client with no key keeps others from the code
}

// Use gives a code to one client, however many ask at once. A client with a
// key has it for good, and the key is linked unless it opens another account. A
// client with none has it for as long as it is held. The error may be
// ErrNotFound, ErrCodeUsed or ErrCodeHeld.
func (s Codes) Use(ctx context.Context, use CodeUse) (linked bool, err error) {
	err = s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockAccount(use.Account); err != nil {
			return err
		}
		var usedBy string
		var heldUntil int64
		err := tx.row(`SELECT used_by, held_until FROM account_codes WHERE hash = $1 AND account = $2`, use.Hash, use.Account).Scan(&usedBy, &heldUntil)
		switch {
		case err != nil:
			return mapNoRows(err)
		case usedBy != "" && usedBy != use.Key:
			return ErrCodeUsed
		case heldUntil > tx.now:
			return ErrCodeHeld
		}
		if use.Key == "" {
			heldUntil = tx.now + use.Hold.Milliseconds()
		}
		err = tx.must(ErrNotFound, `UPDATE account_codes SET used_at = coalesce(used_at, $2), used_by = $3, held_until = $4 WHERE hash = $1`,
			use.Hash, tx.now, use.Key, heldUntil)
		if err != nil || use.Key == "" {
			return err
		}
		err = tx.linkKey(use.Account, use.Key)
		linked = err == nil
		if errors.Is(err, ErrKeyTaken) {
			return nil
		}
		return err
	})
	return linked && err == nil, err
}

// Hold renews the hold on a code for a while from now, or returns ErrNotFound.
func (s Codes) Hold(ctx context.Context, hash string, hold time.Duration) error {
	return s.writer.do(ctx, func(tx *tx) error {
		return tx.must(ErrNotFound, `UPDATE account_codes SET held_until = $2 WHERE hash = $1 AND used_by = ''`, hash, tx.now+hold.Milliseconds())
	})
}

// Release ends the hold on a code, if there is one.
func (s Codes) Release(ctx context.Context, hash string) error {
	return s.writer.exec(ctx, `UPDATE account_codes SET held_until = 0 WHERE hash = $1`, hash)
}

// End removes those of the given codes that are the account's.
func (s Codes) End(ctx context.Context, account AccountID, hashes ...string) error {
	return s.writer.do(ctx, func(tx *tx) error {
		for _, hash := range hashes {
			if _, err := tx.exec(`DELETE FROM account_codes WHERE hash = $1 AND account = $2`, hash, account); err != nil {
				return err
			}
		}
		return nil
	})
}
