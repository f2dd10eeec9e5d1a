package store

import (
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
)

// MaxIgnored is the most characters that one account may ignore.
const MaxIgnored = 200

// ignoreOutlastsBy is how long a person stays ignored after deleting the character that was named.
const ignoreOutlastsBy = 365 * oneDay

// ErrIgnoresFull means that the account ignores MaxIgnored already.
var ErrIgnoresFull = errors.New("the account ignores too many")

// Person is a character as other players may know of it.
type Person struct {
	ID      wire.CharacterID
	Account AccountID
	Name    string
	Zone    wire.ZoneID // zero if no zone holds it
}

// FindCharacter looks up a character by name, in any case, or returns ErrNotFound.
func (s *Store) FindCharacter(ctx context.Context, name string) (p Person, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT `+holderColumns+`, id, account, name
		FROM characters WHERE lower(name) = lower($1)`, name).Scan(zoneFields(&p.Zone, &p.ID, &p.Account, &p.Name)...)
	return p, mapNoRows(err)
}

// Privacy is what an account wants of other players.
type Privacy struct {
	Watchable bool
	Ignored   []string // names, in the order that the characters were made
	Aliases   []string // the other names of the people who are ignored
}

// Ignores reports whether a name belongs to someone who is ignored.
func (p *Privacy) Ignores(name string) bool {
	return slices.Contains(p.Ignored, name) || slices.Contains(p.Aliases, name)
}

// Privacy returns an account's settings, or ErrNotFound.
func (s *Store) Privacy(ctx context.Context, account AccountID) (p Privacy, err error) {
	if err := s.readers.QueryRowContext(ctx, `SELECT watchable FROM accounts WHERE id = $1`, account).Scan(&p.Watchable); err != nil {
		return p, mapNoRows(err)
	}
	rows, err := s.readers.QueryContext(ctx, `SELECT c.name, EXISTS (SELECT 1 FROM ignores WHERE account = $1 AND ignored = c.id), c.id
		FROM characters c WHERE c.account IN (`+ignoredAccounts+`$1)
		UNION ALL SELECT f.name, FALSE, 0 FROM former_names f WHERE f.name <> '' AND f.account IN (`+ignoredAccounts+`$1) ORDER BY 3`, account)
	if err != nil {
		return p, err
	}
	type character struct {
		name  string
		named bool
	}
	all, err := collect(rows, func(row scanner, c *character) error { return row.Scan(&c.name, &c.named, new(int64)) })
	for _, c := range all {
		if c.named {
			p.Ignored = append(p.Ignored, c.name)
		} else {
			p.Aliases = append(p.Aliases, c.name)
		}
	}
	return p, err
}

// ignoredAccounts, followed by an account, selects the accounts that it ignores.
// Its own is never one, even if a merge has given it a character that it named.
const ignoredAccounts = `SELECT i.ignored FROM (SELECT named.account, o.account AS ignored FROM ignores named JOIN characters o ON o.id = named.ignored
		UNION ALL SELECT account, ignored FROM lasting_ignores) AS i
	WHERE i.ignored <> i.account AND i.account = `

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

// Unignore takes a character off an account's list, with any other of the same person.
func (s *Store) Unignore(ctx context.Context, account AccountID, id wire.CharacterID) error {
	const person = `(SELECT account FROM characters WHERE id = $2)`
	return s.writer.do(ctx, func(tx *tx) error {
		_, err := tx.exec(`DELETE FROM ignores WHERE account = $1 AND ignored IN (SELECT id FROM characters WHERE account = `+person+`)`, account, id)
		if err == nil {
			_, err = tx.exec(`DELETE FROM lasting_ignores WHERE account = $1 AND ignored = `+person, account, id)
		}
		return err
	})
}

// prolongIgnores keeps a person ignored by those who named a character that is being deleted.
// It is not moved to another of their characters, which would give that one away.
func (t *tx) prolongIgnores(who Person) error {
	_, err := t.exec(`INSERT INTO lasting_ignores (account, ignored, since_at) SELECT account, $2, $3 FROM ignores WHERE ignored = $1
		ON CONFLICT (account, ignored) DO UPDATE SET since_at = excluded.since_at`, who.ID, who.Account, t.now)
	return err
}
