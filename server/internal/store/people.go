package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	// Nameless stands where the name of a deleted character did. No character may have it.
	Nameless = "someone"

	// emptyKeptFor is how long an account with no character is kept.
	emptyKeptFor = 30 * oneDay
)

// People renames, exports and deletes what is kept of people, by the rows of keptTables.
type People struct {
	readers *sql.DB
	writer  *writer
}

// People returns the store's part that deals with people as a whole.
func (s *Store) People() People { return People{s.readers, s.writer} }

// fingerprintOf knows a name or a key again without keeping it.
func fingerprintOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// Whereabouts is the zone that holds a character or, if it is away from a run, the zone of that
// run. It is zero if there is neither, or no such character.
func (p People) Whereabouts(ctx context.Context, id wire.CharacterID) (zone wire.ZoneID, err error) {
	ofRun := wire.ZoneID{Copy: 1}
	err = p.readers.QueryRowContext(ctx, `SELECT `+holderColumns+`, c.run, coalesce(s.depth, 0) FROM characters c
		LEFT JOIN run_states s ON s.run = c.run WHERE c.id = $1`, id).Scan(zoneFields(&zone, &ofRun.Realm, &ofRun.Depth)...)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return zone, nil
	case zone == (wire.ZoneID{}) && ofRun.Depth > 0:
		return ofRun, err
	}
	return zone, err
}

// DeleteCharacter deletes a character with all that it has, and holds its name. The
// error is ErrInWorld while a zone holds it, whose next save would be refused.
func (p People) DeleteCharacter(ctx context.Context, id wire.CharacterID) error {
	return p.writer.do(ctx, func(tx *tx) error { return tx.retire(id) })
}

func (t *tx) retire(id wire.CharacterID) error {
	who, skeleton, err := t.lockCharacter(id)
	if err != nil {
		return err
	}
	if who.Zone != (wire.ZoneID{}) {
		return ErrInWorld
	}
	if err := t.holdName(who, skeleton, false); err != nil {
		return err
	}
	return t.deleteCharacter(who)
}

// lockCharacter holds off every other change to a character, logins too.
func (t *tx) lockCharacter(id wire.CharacterID) (who Person, skeleton string, err error) {
	if err := t.lockCluster(); err != nil {
		return who, "", err
	}
	err = t.row(`UPDATE characters SET epoch = epoch WHERE id = $1 RETURNING `+holderColumns+`, id, account, name, skeleton`, id).
		Scan(zoneFields(&who.Zone, &who.ID, &who.Account, &who.Name, &skeleton)...)
	return who, skeleton, mapNoRows(err)
}

// deleteCharacter is the only way in which a character's row goes.
func (t *tx) deleteCharacter(who Person) error {
	for _, kept := range keptTables() {
		if kept.onDelete == nil {
			continue
		}
		if err := kept.onDelete(t, who); err != nil {
			return fmt.Errorf("deleting from %s: %w", kept.table, err)
		}
	}
	if _, err := t.exec(`DELETE FROM characters WHERE id = $1`, who.ID); err != nil {
		return err
	}
	_, err := t.exec(`UPDATE accounts SET emptied_at = $2 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM characters WHERE account = $1)`,
		who.Account, t.now)
	return err
}

// Erase deletes an account with all its characters, or returns ErrInWorld and changes nothing.
// What must not be shed, such as a mute or the day's try, passes to a new and empty account,
// which it returns. The first of the old one's keys to make a character again gets that one.
func (p People) Erase(ctx context.Context, account AccountID) (successor AccountID, err error) {
	err = p.writer.do(ctx, func(tx *tx) (err error) {
		successor, err = tx.erase(account)
		return err
	})
	return successor, err
}

func (t *tx) erase(account AccountID) (AccountID, error) {
	id, err := t.next("accounts")
	if err != nil {
		return 0, err
	}
	successor := AccountID(id)
	if err := t.lockAccount(account); err != nil {
		return 0, err
	}
	owned, err := column[wire.CharacterID](t.query(`SELECT id FROM characters WHERE account = $1 ORDER BY id`, account))
	if err != nil {
		return 0, err
	}
	for _, character := range owned {
		if err := t.retire(character); err != nil {
			return 0, err
		}
	}
	if _, err := t.exec(`INSERT INTO accounts (id, created_at, emptied_at) VALUES ($1, $2, $2)`, successor, t.now); err != nil {
		return 0, err
	}
	if err := t.rememberKeys(account, successor); err != nil {
		return 0, err
	}
	for _, kept := range keptTables() {
		for _, statement := range kept.outlasts {
			if _, err := t.exec(statement, account, successor); err != nil {
				return 0, fmt.Errorf("handing over %s: %w", kept.table, err)
			}
		}
	}
	if err := t.deleteUnclaimedRuns(account); err != nil {
		return 0, err
	}
	_, err = t.exec(`DELETE FROM accounts WHERE id = $1`, account)
	return successor, err
}

func (t *tx) rememberKeys(account, successor AccountID) error {
	keys, err := column[string](t.query(`SELECT fingerprint FROM account_keys WHERE account = $1`, account))
	for i := 0; err == nil && i < len(keys); i++ {
		_, err = t.exec(`INSERT INTO former_keys (digest, account) VALUES ($1, $2)
			ON CONFLICT (digest) DO UPDATE SET account = $2`, fingerprintOf(keys[i]), successor)
	}
	return err
}

// successorFor gives a key the account that stands in for its erased one, or returns
// ErrNotFound. The other keys lose their claim: they are not trusted with what comes next.
func (t *tx) successorFor(key string) (AccountID, error) {
	account, err := scanAccount(t.row(`SELECT account FROM former_keys WHERE digest = $1`, fingerprintOf(key)))
	if err == nil {
		_, err = t.exec(`DELETE FROM former_keys WHERE account = $1`, account)
	}
	return account, err
}

// deleteIfEmpty deletes an account that has had no character since some time, unless a table holds it.
func (t *tx) deleteIfEmpty(account AccountID, since int64) (deleted bool, err error) {
	if err := t.lockCluster(); err != nil { // as making a character or a sanction does
		return false, err
	}
	for _, kept := range keptTables() {
		if kept.holds == "" {
			continue
		}
		err := t.row(kept.holds, account).Scan(new(int))
		if !errors.Is(err, sql.ErrNoRows) {
			return false, err
		}
	}
	return t.exec(`DELETE FROM accounts WHERE id = $1 AND emptied_at <= $2
		AND NOT EXISTS (SELECT 1 FROM characters WHERE account = $1)`, account, since)
}

func expireEmptyAccounts(ctx context.Context, s *Store, now time.Time) (removed int, err error) {
	since := now.Add(-emptyKeptFor).UnixMilli()
	for held := 0; ; { // those that stay come first in each page, and are passed over
		page, err := column[AccountID](s.readers.QueryContext(ctx, `SELECT id FROM accounts WHERE emptied_at <= $1
			ORDER BY emptied_at LIMIT $2 OFFSET $3`, since, sweepPage, held))
		if err != nil || len(page) == 0 {
			return removed, err
		}
		for _, account := range page {
			var deleted bool
			err := s.writer.do(ctx, func(tx *tx) (err error) {
				deleted, err = tx.deleteIfEmpty(account, since)
				return err
			})
			switch {
			case err != nil:
				return removed, err
			case deleted:
				removed++
			default:
				held++
			}
		}
	}
}
