package store

import (
	"context"
	"errors"
	"slices"
	"strconv"
)

// ErrBanned means that one of two accounts is banned, which keeps them apart.
var ErrBanned = errors.New("the account is banned")

// accountMoves hand all that account $1 has to account $2. A table that refers
// to accounts needs a line here, or a merge deletes its rows.
var accountMoves = []string{
	`UPDATE characters SET account = $2 WHERE account = $1`,
	`UPDATE account_keys SET account = $2 WHERE account = $1`,
	`UPDATE account_codes SET account = $2 WHERE account = $1`,
	`UPDATE revoked_keys SET account = $2 WHERE account = $1`,
	`UPDATE ignores SET account = $2 WHERE account = $1 AND ignored NOT IN (SELECT ignored FROM ignores WHERE account = $2)`,
	`UPDATE accounts SET emptied_at = NULL WHERE id IN ($1, $2) AND EXISTS (SELECT 1 FROM characters WHERE account = $2)`,
	`UPDATE former_names SET account = $2 WHERE account = $1`,
	`UPDATE lasting_ignores SET account = $2 WHERE account = $1 AND ignored NOT IN (SELECT ignored FROM lasting_ignores WHERE account = $2)`,
	`UPDATE lasting_ignores SET ignored = $2 WHERE ignored = $1 AND account NOT IN (SELECT account FROM lasting_ignores WHERE ignored = $2)`,
	// Nobody ignores their own characters.
	`DELETE FROM ignores WHERE account IN ($1, $2) AND ignored IN (SELECT id FROM characters WHERE account = $2)`,
	`UPDATE daily_tries SET account = $2 WHERE account = $1 AND day NOT IN (SELECT day FROM daily_tries WHERE account = $2)`,
	`UPDATE feats SET account = $2 WHERE account = $1 AND feat NOT IN (SELECT feat FROM feats WHERE account = $2)`,
	`UPDATE ghost_fights SET account = $2 WHERE account = $1 AND grave NOT IN (SELECT grave FROM ghost_fights WHERE account = $2)`,
	`UPDATE accounts SET open_rank = (SELECT max(open_rank) FROM accounts WHERE id IN ($1, $2)) WHERE id = $2`,
	`UPDATE reports SET reporter_account = $2 WHERE reporter_account = $1`,
	`UPDATE reports SET accused_account = $2 WHERE accused_account = $1`,
	`UPDATE report_lines SET account = $2 WHERE account = $1`,
	`UPDATE passes SET account = $2 WHERE account = $1`,
	// A setting that was changed wins over one that was not.
	`UPDATE accounts SET
		colours = CASE accounts.colours WHEN '' THEN other.colours ELSE accounts.colours END,
		ascii_only = accounts.ascii_only OR other.ascii_only,
		no_mouse = accounts.no_mouse OR other.no_mouse,
		no_motion = accounts.no_motion OR other.no_motion,
		bell = accounts.bell OR other.bell,
		watchable = accounts.watchable AND other.watchable
		FROM accounts AS other WHERE other.id = $1 AND accounts.id = $2`,
}

// MergeAccounts moves everything of one account into another, and deletes the
// first. A refusal (ErrAccountFull, ErrBanned, ErrNotFound) changes nothing.
func (s *Store) MergeAccounts(ctx context.Context, from, into AccountID) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil { // as making a character or a sanction does
			return err
		}
		for _, account := range []AccountID{from, into} {
			if err := tx.lockAccount(account); err != nil {
				return err
			}
		}
		var owned int
		if err := tx.row(`SELECT count(*) FROM characters WHERE account IN ($1, $2)`, from, into).Scan(&owned); err != nil {
			return err
		}
		if owned > MaxCharacters {
			return ErrAccountFull
		}
		if err := tx.mergeSanctions(strconv.FormatInt(int64(from), 10), strconv.FormatInt(int64(into), 10)); err != nil {
			return err
		}
		if err := tx.mergeStreaks(from, into); err != nil {
			return err
		}
		for _, move := range accountMoves {
			if _, err := tx.exec(move, from, into); err != nil {
				return err
			}
		}
		_, err := tx.exec(`DELETE FROM accounts WHERE id = $1`, from)
		return err
	})
}

// mergeSanctions leaves into with the longer of two accounts' mutes.
func (t *tx) mergeSanctions(from, into string) error {
	var banned bool
	err := t.row(`SELECT EXISTS (SELECT 1 FROM sanctions WHERE penalty = 'ban' AND scope = 'account' AND subject IN ($1, $2)
		AND (ends_at IS NULL OR ends_at > $3))`, from, into, t.now).Scan(&banned)
	if err != nil {
		return err
	}
	if banned {
		return ErrBanned
	}
	_, err = t.exec(`DELETE FROM sanctions AS s WHERE s.scope = 'account' AND s.subject IN ($1, $2) AND s.id <>
		(SELECT id FROM sanctions WHERE penalty = s.penalty AND scope = 'account' AND subject IN ($1, $2)
			ORDER BY ends_at IS NULL DESC, ends_at DESC, id LIMIT 1)`, from, into)
	if err != nil {
		return err
	}
	_, err = t.exec(`UPDATE sanctions SET subject = $2 WHERE scope = 'account' AND subject = $1`, from, into)
	return err
}

// Ignorers lists the accounts that ignore a character of an account.
func (s *Store) Ignorers(ctx context.Context, account AccountID) ([]AccountID, error) {
	ignorers, errLasting := column[AccountID](s.readers.QueryContext(ctx, `SELECT account FROM lasting_ignores WHERE ignored = $1`, account))
	owned, errOwned := column[int64](s.readers.QueryContext(ctx, `SELECT id FROM characters WHERE account = $1`, account))
	if err := errors.Join(errLasting, errOwned); err != nil {
		return nil, err
	}
	// One at a time: where many ignore one pest, PostgreSQL would read the whole table for a join.
	for _, id := range owned {
		more, err := column[AccountID](s.readers.QueryContext(ctx, `SELECT account FROM ignores WHERE ignored = $1`, id))
		if err != nil {
			return nil, err
		}
		ignorers = append(ignorers, more...)
	}
	slices.Sort(ignorers)
	return slices.Compact(ignorers), nil
}
