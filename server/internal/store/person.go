package store

import (
	"context"
	"errors"

	"example.com/undercroft/game/wire"
)

// MaxIgnored is the most characters that one account may ignore.
const MaxIgnored = 200

// ErrIgnoresFull means that the account ignores MaxIgnored already.
var ErrIgnoresFull = errors.New("the account ignores too many")

// Person is a character as other players may know of it.
type Person struct {
	ID      wire.CharacterID
	Account AccountID
	Name    string
	Zone    wire.ZoneID // zero if no zone holds it
}

// Find looks up a character by name, in any case, or returns ErrNotFound.
func (s *Store) Find(ctx context.Context, name string) (p Person, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT id, account, name, coalesce(zone_depth, 0), coalesce(zone_number, 0)
		FROM characters WHERE lower(name) = lower($1)`, name).Scan(&p.ID, &p.Account, &p.Name, &p.Zone.Depth, &p.Zone.Copy)
	return p, found(err)
}

// Privacy is what an account wants of other players.
type Privacy struct {
	Watchable bool
	Ignored   []string // names, in the order that the characters were made
}

// Privacy returns an account's settings, or ErrNotFound.
func (s *Store) Privacy(ctx context.Context, account AccountID) (p Privacy, err error) {
	if err := s.readers.QueryRowContext(ctx, `SELECT watchable FROM accounts WHERE id = $1`, account).Scan(&p.Watchable); err != nil {
		return p, found(err)
	}
	rows, err := s.readers.QueryContext(ctx, `SELECT c.name FROM ignores i JOIN characters c ON c.id = i.ignored
		WHERE i.account = $1 ORDER BY i.ignored`, account)
	if err != nil {
		return p, err
	}
	p.Ignored, err = collect(rows, func(row scanner, name *string) error { return row.Scan(name) })
	return p, err
}

// SetWatchable says whether others may watch an account's characters.
func (s *Store) SetWatchable(ctx context.Context, account AccountID, allow bool) error {
	return s.writer.exec(ctx, `UPDATE accounts SET watchable = $2 WHERE id = $1`, account, allow)
}

// Ignore adds a character to an account's list, or returns ErrIgnoresFull.
func (s *Store) Ignore(ctx context.Context, account AccountID, id wire.CharacterID) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockAccount(account); err != nil {
			return err
		}
		if _, err := tx.exec(`INSERT INTO ignores (account, ignored) VALUES ($1, $2) ON CONFLICT DO NOTHING`, account, id); err != nil {
			return err
		}
		var n int
		err := tx.row(`SELECT count(*) FROM ignores WHERE account = $1`, account).Scan(&n)
		if err == nil && n > MaxIgnored {
			return ErrIgnoresFull
		}
		return err
	})
}

// Unignore takes a character off an account's list, if it is there.
func (s *Store) Unignore(ctx context.Context, account AccountID, id wire.CharacterID) error {
	return s.writer.exec(ctx, `DELETE FROM ignores WHERE account = $1 AND ignored = $2`, account, id)
}
