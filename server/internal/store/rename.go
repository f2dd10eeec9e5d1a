package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const (
	// NameHeldFor is how long a name that was given up is kept from other accounts.
	NameHeldFor = 30 * oneDay
	// RenameEvery is how often a player may rename one character.
	RenameEvery = oneDay
)

// ErrNameHeld means that a character had that name, or one like it, too lately.
var ErrNameHeld = fmt.Errorf("%w: it was given up lately", ErrNameTaken)

// RenamedLately refuses a player's rename that comes too soon after the last.
type RenamedLately struct{ Wait time.Duration }

func (e RenamedLately) Error() string { return "the character was renamed lately" }

// Renaming asks for a character's new name.
type Renaming struct {
	ID             wire.CharacterID
	Name, Skeleton string
	// ByStaff lifts the limit on renames, may take a name that is held, and keeps the old
	// one from the character's own account too.
	ByStaff bool
}

// Rename changes a character's name wherever it is stored, and returns the character as it
// was. A zone may hold it meanwhile: the row's name is the one that counts. The error may be
// ErrNotFound, ErrNameTaken or a RenamedLately.
func (p People) Rename(ctx context.Context, r Renaming) (was Person, err error) {
	err = p.writer.do(ctx, func(tx *tx) (err error) {
		was, err = tx.rename(r)
		return err
	})
	return was, err
}

func (t *tx) rename(r Renaming) (Person, error) {
	was, skeleton, err := t.lockCharacter(r.ID)
	if err != nil {
		return was, err
	}
	if r.Skeleton != skeleton {
		if err := t.claimName(r.Skeleton, was.Account, r.ByStaff); err != nil {
			return was, err
		}
		if err := t.holdName(was, skeleton, r.ByStaff); err != nil {
			return was, err
		}
	}
	if !r.ByStaff {
		if err := t.spendRename(r.ID); err != nil {
			return was, err
		}
	}
	if err := t.renameRow(r); err != nil {
		return was, err
	}
	for _, kept := range keptTables() {
		if kept.onRename == nil {
			continue
		}
		if err := kept.onRename(t, was, r.Name); err != nil {
			return was, fmt.Errorf("renaming in %s: %w", kept.table, err)
		}
	}
	return was, nil
}

func (t *tx) spendRename(id wire.CharacterID) error {
	var last int64
	if err := t.row(`SELECT coalesce(renamed_at, 0) FROM characters WHERE id = $1`, id).Scan(&last); err != nil {
		return err
	}
	if wait := RenameEvery - time.Duration(t.now-last)*time.Millisecond; wait > 0 {
		return RenamedLately{wait}
	}
	_, err := t.exec(`UPDATE characters SET renamed_at = $2 WHERE id = $1`, id, t.now)
	return err
}

func (t *tx) renameRow(r Renaming) error {
	var record, recruit string
	if err := t.row(`SELECT record, recruit FROM characters WHERE id = $1`, r.ID).Scan(&record, &recruit); err != nil {
		return err
	}
	record, err := withName(record, r.Name)
	if err == nil && recruit != "" {
		recruit, err = withName(recruit, r.Name)
	}
	if err != nil {
		return err
	}
	return t.must(ErrNameTaken, `UPDATE characters SET name = $2, skeleton = $3, record = $4, recruit = $5
		WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM characters WHERE skeleton = $3 AND id <> $1)`, r.ID, r.Name, r.Skeleton, record, recruit)
}

func withName(record, name string) (string, error) {
	if _, err := decode([]byte(record)); err != nil { // a newer one would lose parts
		return "", err
	}
	return editJSON(record, func(c *game.Character) { c.Name = name })
}

// editJSON changes a stored document. An empty one stays so.
func editJSON[T any](text string, edit func(*T)) (string, error) {
	if text == "" {
		return "", nil
	}
	var document T
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	edit(&document)
	edited, err := json.Marshal(&document)
	return string(edited), err
}

func (t *tx) holdName(who Person, skeleton string, forbidden bool) error {
	_, err := t.exec(`INSERT INTO former_names (digest, name, account, bearer, forbidden, given_up_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		fingerprintOf(skeleton), who.Name, who.Account, who.ID, forbidden, t.now)
	return err
}

// selectHeld asks whether the name with digest $1 is kept from account $2 and from the
// successor of the key with digest $3.
const selectHeld = `SELECT EXISTS (SELECT 1 FROM former_names WHERE digest = $1
	AND (forbidden OR account <> $2 AND account NOT IN (SELECT account FROM former_keys WHERE digest = $3)))`

// claimName ends any hold on a name that is about to be taken, or returns ErrNameHeld.
func (t *tx) claimName(skeleton string, by AccountID, force bool) error {
	var held bool
	if err := t.row(selectHeld, fingerprintOf(skeleton), by, "").Scan(&held); err != nil {
		return err
	}
	if held && !force {
		return ErrNameHeld
	}
	_, err := t.exec(`DELETE FROM former_names WHERE digest = $1`, fingerprintOf(skeleton))
	return err
}

// NameHeld reports whether a name that was given up is kept from an account or, if that is
// zero, from whoever comes with a key.
func (p People) NameHeld(ctx context.Context, skeleton string, from AccountID, key string) (held bool, err error) {
	err = p.readers.QueryRowContext(ctx, selectHeld, fingerprintOf(skeleton), from, fingerprintOf(key)).Scan(&held)
	return held, err
}

// FormerBearer finds who had a name that is still held, or returns ErrNotFound. Of a
// character that has been deleted there is only the Account.
func (p People) FormerBearer(ctx context.Context, skeleton string) (who Person, err error) {
	err = p.readers.QueryRowContext(ctx, `SELECT f.account, coalesce(c.id, 0), coalesce(c.name, '')
		FROM former_names f LEFT JOIN characters c ON c.id = f.bearer WHERE f.digest = $1`, fingerprintOf(skeleton)).
		Scan(&who.Account, &who.ID, &who.Name)
	return who, mapNoRows(err)
}
