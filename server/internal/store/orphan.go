package store

import (
	"context"
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

// forgetAfter is how long a dead node's row is kept.
const forgetAfter = 10 * time.Minute

const (
	// selectOrphans takes an age in milliseconds, the epochs of the caller's leases,
	// and two columns that pair those epochs with the characters that they hold.
	selectOrphans = `SELECT c.id FROM characters c
		LEFT JOIN zones ON ` + zoneHolds + `
		LEFT JOIN nodes ON nodes.id = zones.node AND ` + alive + `
		LEFT JOIN unnest($3::bigint[], $4::bigint[]) AS listed (epoch, id) ON listed.epoch = zones.epoch AND listed.id = c.id
		WHERE c.zone_depth IS NOT NULL AND abs((SELECT ` + clock + `) - c.played_at) >= $1
		AND listed.id IS NULL AND (nodes.id IS NULL OR zones.epoch = ANY ($2))`

	// A lease that is dated in the future goes at once, or its time would come again.
	longDead  = `(` + silence + ` > lasts + $1 OR renewed_at > ` + clock + ` + lasts)`
	ownerGone = `node NOT IN (SELECT id FROM nodes)`
)

// FreeOrphans lets go of characters that are placed in a zone but that nobody is
// playing, and raises their epochs. An orphan has not been placed or saved for
// after, and its zone either has no live owner, or is held by one of the given
// leases and does not list it.
func (s *Store) FreeOrphans(ctx context.Context, held map[Lease][]wire.CharacterID, after time.Duration) error {
	// No two leases have the same epoch, so it alone names one.
	var epochs, listedUnder, listed []int64
	for lease, ids := range held {
		epochs = append(epochs, lease.Epoch)
		for _, id := range ids {
			listedUnder, listed = append(listedUnder, lease.Epoch), append(listed, int64(id))
		}
	}
	args := []any{after.Milliseconds(), epochs, listedUnder, listed}

	// The search reads everyone who is online and seldom finds any, so it is first
	// made without holding up the cluster.
	var found bool
	err := s.readers.QueryRowContext(ctx, `SELECT count(*) > 0 FROM (`+selectOrphans+`) AS strays`, args...).Scan(&found)
	if err == nil && found {
		err = s.writer.do(ctx, func(tx *tx) error {
			if err := tx.lockCluster(); err != nil { // or a zone might be claimed meanwhile
				return err
			}
			// A row that is locked is being written, and can wait for the next sweep.
			_, err := tx.exec(`UPDATE characters SET `+noZone+`, epoch = epoch + 1
				WHERE id IN (`+selectOrphans+` FOR NO KEY UPDATE OF c SKIP LOCKED)`, args...)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("freeing stray characters: %w", err)
	}
	return nil
}

// DeleteDeadNodes deletes the nodes that are long dead, and ends the leases of nodes
// that are gone.
func (s *Store) DeleteDeadNodes(ctx context.Context) error {
	var found bool
	err := s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM nodes WHERE `+longDead+`)
		OR EXISTS (SELECT 1 FROM zones WHERE `+ownerGone+`)`, forgetAfter.Milliseconds()).Scan(&found)
	if err == nil && found {
		err = s.writer.do(ctx, func(tx *tx) error {
			err := tx.lockCluster()
			if err == nil {
				_, err = tx.exec(`DELETE FROM nodes WHERE `+longDead, forgetAfter.Milliseconds())
			}
			if err == nil {
				_, err = tx.exec(`DELETE FROM zones WHERE ` + ownerGone)
			}
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("forgetting dead nodes: %w", err)
	}
	return nil
}
