package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// MaxCharacters is the most that one account may have.
const MaxCharacters = 4

var (
	// ErrNameTaken means that a character has the same skeleton.
	ErrNameTaken = errors.New("that name is taken")
	// ErrAccountFull means that the account has MaxCharacters already.
	ErrAccountFull = errors.New("the account has no room for another character")
)

// AccountID names an account. It is never zero, and never used again.
type AccountID int64

// NewCharacter asks for a character.
type NewCharacter struct {
	// Account is its owner. If zero, that is the account of Key, or else a new one.
	Account AccountID
	// Key is a fingerprint to bind to a new account, or empty for a guest.
	Key string

	Name, Skeleton string
	// Outfit, if set, makes of the new record the one to store.
	Outfit func(game.Character) game.Character
}

// Profile is what a list of characters shows of one.
type Profile struct {
	ID           wire.CharacterID
	Account      AccountID
	Name         string
	Level, Depth int
	Branch       string
	Played       time.Time  // when it was last made, placed or saved
	Online       bool       // whether a zone holds it
	Run          wire.RunID // the one that it is in, if any
	RunOver      bool
}

// CreateCharacter makes a character, and its account if need be. A refusal
// (ErrNameTaken, ErrAccountFull, ErrNotFound) leaves nothing behind.
func (s *Store) CreateCharacter(ctx context.Context, n NewCharacter) (Profile, error) {
	var made Profile
	err := s.writer.do(ctx, func(tx *tx) error {
		account, err := tx.accountFor(n)
		if err != nil {
			return err
		}
		if err := tx.lockAccount(account); err != nil {
			return err
		}
		var owned int
		if err := tx.row(`SELECT count(*) FROM characters WHERE account = $1`, account).Scan(&owned); err != nil {
			return err
		}
		if owned >= MaxCharacters {
			return ErrAccountFull
		}

		id, err := tx.next("characters")
		if err != nil {
			return err
		}
		if err := tx.claimName(n.Skeleton, account, false); err != nil {
			return err
		}
		if _, err := tx.exec(`UPDATE accounts SET emptied_at = NULL WHERE id = $1`, account); err != nil {
			return err
		}
		c := game.NewCharacter(wire.CharacterID(id), n.Name)
		if n.Outfit != nil {
			c = n.Outfit(c)
		}
		record, err := encode(&c)
		if err != nil {
			return err
		}
		made = Profile{ID: c.ID, Account: account, Name: c.Name, Level: c.Level, Depth: c.Depth, Played: time.UnixMilli(tx.now)}
		err = tx.must(ErrNameTaken, `INSERT INTO characters (id, account, name, skeleton, level, depth, played_at, record, deepest)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1) ON CONFLICT (skeleton) DO NOTHING`,
			id, account, c.Name, n.Skeleton, c.Level, c.Depth, tx.now, record)
		if err != nil || len(c.Items) == 0 {
			return err
		}
		return tx.writeItems(&savedRow{id: c.ID, items: c.Items, carried: digest(c.Items)})
	})
	if err != nil {
		return Profile{}, err
	}
	return made, nil
}

// accountFor finds or makes a newcomer's account. The key is looked up here so
// that two first logins with one key, at the same moment, share an account.
func (t *tx) accountFor(n NewCharacter) (AccountID, error) {
	if n.Account != 0 {
		return n.Account, nil
	}
	if n.Key != "" {
		if account, err := scanAccount(t.row(selectKeyAccount, n.Key)); !errors.Is(err, ErrNotFound) {
			return account, err
		}
		account, err := t.successorFor(n.Key)
		if err == nil {
			return account, t.linkKey(account, n.Key)
		}
		if !errors.Is(err, ErrNotFound) {
			return 0, err
		}
	}
	id, err := t.next("accounts")
	if err == nil {
		_, err = t.exec(`INSERT INTO accounts (id, created_at) VALUES ($1, $2)`, id, t.now)
	}
	if err == nil && n.Key != "" {
		err = t.linkKey(AccountID(id), n.Key)
	}
	return AccountID(id), err
}

// lockAccount proves that an account exists, and holds off other changes to it.
func (t *tx) lockAccount(account AccountID) error {
	return t.must(ErrNotFound, `UPDATE accounts SET created_at = created_at WHERE id = $1`, account)
}

func scanAccount(row scanner) (account AccountID, err error) {
	err = mapNoRows(row.Scan(&account))
	return account, err
}

// Characters lists an account's characters, the last played first.
func (s *Store) Characters(ctx context.Context, account AccountID) ([]Profile, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT id, account, name, level, branch, depth, played_at, zone_depth IS NOT NULL,
		run, `+runOver+` FROM characters WHERE account = $1 ORDER BY played_at DESC, id DESC`, account)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, p *Profile) error {
		return row.Scan(&p.ID, &p.Account, &p.Name, &p.Level, &p.Branch, &p.Depth, (*unixMillis)(&p.Played), &p.Online, &p.Run, &p.RunOver)
	})
}

// SkeletonTaken reports whether any character's name has this skeleton.
func (s *Store) SkeletonTaken(ctx context.Context, skeleton string) (taken bool, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM characters WHERE skeleton = $1)`, skeleton).Scan(&taken)
	return taken, err
}

// unixMillis scans a column of Unix milliseconds. NULL is the zero time.
type unixMillis time.Time

func (m *unixMillis) Scan(column any) error {
	var millis sql.NullInt64
	err := millis.Scan(column)
	*m = (unixMillis{})
	if millis.Valid {
		*m = unixMillis(time.UnixMilli(millis.Int64))
	}
	return err
}
