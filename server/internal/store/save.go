package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var (
	// ErrFenced means that a zone or a character has a newer owner. Trying again
	// cannot help.
	ErrFenced = errors.New("fenced by a newer owner")
	// ErrNewerRecord means that a character's record is of a version that this
	// release would lose parts of.
	ErrNewerRecord = errors.New("the character was saved by a newer Undercroft")
)

// Save is a character as it now stands.
type Save struct {
	Character game.Character
	Epoch     int64 // from Held
	// Release leaves the character in no zone. Otherwise it is in the batch's.
	Release bool
}

// Batch is a stretch of one zone's history.
type Batch struct {
	Lease Lease
	Saves []Save // applied in order
}

// Commit writes a whole batch or none of it. The error is ErrFenced if the lease
// or any save's epoch is stale. After any other error the batch may have been
// written even so, and it is safe to commit it again, even if a character that
// it released has been placed since.
func (s *Store) Commit(ctx context.Context, batch Batch) error {
	lease := batch.Lease
	rows := make([]savedRow, len(batch.Saves))
	for i := range batch.Saves {
		var err error
		if rows[i], err = batch.Saves[i].row(lease.Zone); err != nil {
			return fmt.Errorf("saving character %d: %w", batch.Saves[i].Character.ID, err)
		}
	}
	return s.writer.do(ctx, func(tx *tx) error {
		// This changes nothing, but locks the row against a claim until the end.
		err := tx.must(ErrFenced, `UPDATE zones SET epoch = epoch WHERE depth = $1 AND number = $2 AND epoch = $3`,
			lease.Zone.Depth, lease.Zone.Copy, lease.Epoch)
		if err != nil {
			return fmt.Errorf("saving zone %v: %w", lease.Zone, err)
		}
		for i := range rows {
			if err := tx.save(&rows[i]); err != nil {
				return fmt.Errorf("saving character %d: %w", rows[i].id, err)
			}
		}
		return nil
	})
}

// savedRow is a Save made ready for the writer, which has no time to encode.
type savedRow struct {
	id, epoch, level, depth int64
	record                  string
	zoneDepth, zoneNumber   sql.NullInt64
	release                 sql.NullString // a digest, to know this very release again
}

func (s *Save) row(zone wire.ZoneID) (savedRow, error) {
	c := &s.Character
	record, err := encode(c)
	row := savedRow{id: int64(c.ID), epoch: s.Epoch, level: int64(c.Level), depth: int64(c.Depth), record: record}
	if s.Release {
		digest := sha256.Sum256(fmt.Append(nil, s.Epoch, record))
		row.release = sql.NullString{String: fmt.Sprintf("%x", digest[:12]), Valid: true}
	} else {
		row.zoneDepth = sql.NullInt64{Int64: int64(zone.Depth), Valid: true}
		row.zoneNumber = sql.NullInt64{Int64: int64(zone.Copy), Valid: true}
	}
	return row, err
}

func (t *tx) save(r *savedRow) error {
	changed, err := t.exec(`UPDATE characters SET record = $3, level = $4, depth = $5, played_at = $6,
		zone_depth = $7, zone_number = $8, last_release = coalesce($9, last_release) WHERE id = $1 AND epoch = $2`,
		r.id, r.epoch, r.record, r.level, r.depth, t.now, r.zoneDepth, r.zoneNumber, r.release)
	if err != nil || changed {
		return err
	}
	// The epoch is stale, which is no fault in a release that was already written.
	err = t.row(`SELECT 1 FROM characters WHERE id = $1 AND last_release = $2`, r.id, r.release).Scan(new(int))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrFenced
	}
	return err
}

func encode(c *game.Character) (string, error) {
	if err := checkVersion(c.Version); err != nil {
		return "", err
	}
	record, err := json.Marshal(c)
	return string(record), err
}

func decode(record []byte) (game.Character, error) {
	var c game.Character
	err := json.Unmarshal(record, &c)
	// The version comes first: a newer record may well not fit today's fields.
	if newer := checkVersion(c.Version); newer != nil {
		err = newer
	}
	return c, err
}

func checkVersion(version int) error {
	if version > game.CharacterVersion {
		return fmt.Errorf("%w (version %d, and this one reads up to %d); upgrade the server", ErrNewerRecord, version, game.CharacterVersion)
	}
	return nil
}
