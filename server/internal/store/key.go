package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// ErrKeyTaken means that the key belongs to another account.
var ErrKeyTaken = errors.New("that key belongs to another account")

// keptRevoked is how many of an account's revoked keys are remembered.
const keptRevoked = 50

// Key is an SSH key, a cookie or a token that opens an account.
type Key struct {
	Fingerprint string
	Label       string // what last used it; may be empty
	Added, Used time.Time
}

const selectKeyAccount = `SELECT account FROM account_keys WHERE fingerprint = $1`

// Keys holds the keys that open accounts, by their fingerprints.
type Keys struct {
	readers *sql.DB
	writer  *writer
}

// Keys returns the accounts' keys.
func (s *Store) Keys() Keys { return Keys{s.readers, s.writer} }

// Account finds the account that a key opens, or returns ErrNotFound.
func (s Keys) Account(ctx context.Context, fingerprint string) (AccountID, error) {
	return scanAccount(s.readers.QueryRowContext(ctx, selectKeyAccount, fingerprint))
}

// Of lists an account's keys, the oldest first.
func (s Keys) Of(ctx context.Context, account AccountID) ([]Key, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT fingerprint, label, added_at, used_at FROM account_keys
		WHERE account = $1 ORDER BY added_at, fingerprint`, account)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, k *Key) error {
		return row.Scan(&k.Fingerprint, &k.Label, (*unixMillis)(&k.Added), (*unixMillis)(&k.Used))
	})
}

// linkKey lets a key open an account. The error is ErrKeyTaken if it opens another.
func (t *tx) linkKey(account AccountID, fingerprint string) error {
	err := t.must(ErrKeyTaken, `INSERT INTO account_keys (fingerprint, account, added_at, used_at) VALUES ($1, $2, $3, $3)
		ON CONFLICT (fingerprint) DO UPDATE SET used_at = excluded.used_at WHERE account_keys.account = excluded.account`,
		fingerprint, account, t.now)
	if err != nil {
		return err
	}
	_, err = t.exec(`DELETE FROM revoked_keys WHERE fingerprint = $1`, fingerprint)
	return err
}

// MarkUsed notes that a key has just been used, and by what, or returns ErrNotFound.
func (s Keys) MarkUsed(ctx context.Context, fingerprint, label string) error {
	return s.writer.do(ctx, func(tx *tx) error {
		return tx.must(ErrNotFound, `UPDATE account_keys SET used_at = $2, label = $3 WHERE fingerprint = $1`, fingerprint, tx.now, label)
	})
}

// Revoke removes a key. The error is ErrNotFound unless it is this account's.
func (s Keys) Revoke(ctx context.Context, account AccountID, fingerprint string) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockAccount(account); err != nil {
			return err
		}
		if err := tx.must(ErrNotFound, `DELETE FROM account_keys WHERE fingerprint = $1 AND account = $2`, fingerprint, account); err != nil {
			return err
		}
		_, err := tx.exec(`DELETE FROM revoked_keys WHERE account = $1 AND fingerprint NOT IN
			(SELECT fingerprint FROM revoked_keys WHERE account = $1 ORDER BY revoked_at DESC LIMIT $2)`, account, keptRevoked-1)
		if err != nil {
			return err
		}
		_, err = tx.exec(`INSERT INTO revoked_keys (fingerprint, account, revoked_at) VALUES ($1, $2, $3)`, fingerprint, account, tx.now)
		return err
	})
}

// Revoked reports whether a key was revoked, and has opened no account since.
func (s Keys) Revoked(ctx context.Context, fingerprint string) (revoked bool, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM revoked_keys WHERE fingerprint = $1)`, fingerprint).Scan(&revoked)
	return revoked, err
}
