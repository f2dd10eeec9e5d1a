package store

import (
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const (
	// MaxMovements is how many of a character's latest movements are kept.
	MaxMovements = 1000
	// MovementsKept is how long each is.
	MovementsKept = 90 * oneDay
	// tallyFor is how long the coins picked up in a zone add to one row.
	tallyFor = time.Hour
)

// Movements is a stretch of the history of goods in one zone.
type Movements struct {
	// Before is how many the zone has had before these, under its lease. By that a
	// repeated commit leaves out those that were written.
	Before int64
	List   []game.Movement
}

// commitMovements writes those of a batch's movements that are new.
func (t *tx) commitMovements(lease Lease, moved Movements) error {
	if len(moved.List) == 0 {
		return nil
	}
	written, err := t.countMovements(lease.Zone, moved)
	if err != nil {
		return err
	}
	for _, m := range moved.List[written:] {
		if err := t.addMovementIn(lease.Zone.String(), m); err != nil {
			return err
		}
	}
	return nil
}

// countMovements brings a zone's count up to the end of some movements, and returns
// how many of them it had already.
func (t *tx) countMovements(zone wire.ZoneID, moved Movements) (written int64, err error) {
	const raise = `UPDATE zones SET movements = $5 WHERE ` + isZone + ` AND movements <= $6`
	total := moved.Before + int64(len(moved.List))
	if allNew, err := t.exec(raise, zoneArgs(zone, total, moved.Before)...); allNew || err != nil {
		return 0, err
	}
	var had int64
	if err := t.row(`SELECT movements FROM zones WHERE `+isZone, zoneArgs(zone)...).Scan(&had); err != nil {
		return 0, err
	}
	_, err = t.exec(raise, zoneArgs(zone, total, total)...)
	return min(had, total) - moved.Before, err
}

// addMovement adds to a character's history what the store itself has moved.
func (t *tx) addMovement(m game.Movement) error { return t.addMovementIn("", m) }

func (t *tx) addMovementIn(zone string, m game.Movement) error {
	if m.Petty() {
		added, err := t.exec(`UPDATE movements SET gold = gold + $3 WHERE holder = $1 AND zone = $4 AND moved_at > $5 AND ordinal =
			(SELECT ordinal FROM movements WHERE holder = $1 AND how = $2 AND kind = '' ORDER BY ordinal DESC LIMIT 1)`,
			m.Who, m.Cause.How, m.Gold, zone, t.now-tallyFor.Milliseconds())
		if added || err != nil {
			return err
		}
	}
	for {
		ordinal, err := t.insertMovement(zone, m)
		if err == nil && ordinal > MaxMovements {
			_, err = t.exec(`DELETE FROM movements WHERE holder = $1 AND ordinal <= $2`, m.Who, ordinal-MaxMovements)
		}
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		// Either another node has just taken that ordinal, or the character is no more.
		if exists, err := t.holdCharacter(m.Who); !exists {
			return err
		}
	}
}

func (t *tx) insertMovement(zone string, m game.Movement) (ordinal int64, err error) {
	item := sql.NullInt64{Int64: int64(m.Item.ID), Valid: m.Item.Kind != ""}
	err = t.row(`INSERT INTO movements (holder, ordinal, moved_at, zone, change, item, step, kind, level, affixes, gold, how, what, other)
		SELECT id, 1 + coalesce((SELECT max(ordinal) FROM movements WHERE holder = $1), 0), $2, $3, $4,
			$5, 1 + coalesce((SELECT max(step) FROM movements WHERE item = $5), 0), $6, $7, $8, $9, $10, $11,
			(SELECT id FROM characters WHERE id = $12)
		FROM characters WHERE id = $1 ON CONFLICT (holder, ordinal) DO NOTHING RETURNING ordinal`,
		m.Who, t.now, zone, m.Change, item, m.Item.Kind, m.Item.Level, m.Item.Affixes, m.Gold,
		m.Cause.How, m.Cause.What, m.Cause.Other).Scan(&ordinal)
	return ordinal, err
}

// holdCharacter reports whether a character exists, and holds off other changes to it.
func (t *tx) holdCharacter(id wire.CharacterID) (exists bool, err error) {
	return t.exec(`UPDATE characters SET epoch = epoch WHERE id = $1`, id)
}

// noteLetter adds to the history of a letter's addressee why it came.
func (t *tx) noteLetter(l game.Letter, why game.Cause) error { return t.addMovement(l.Arrival(why)) }

// noteOverflow adds to a history the items that a full mailbox sells.
func (t *tx) noteOverflow(sold []game.Letter) error {
	for _, l := range sold {
		if l.Item.Kind == "" {
			continue
		}
		if err := t.addMovement(l.Overflow()); err != nil {
			return err
		}
	}
	return nil
}
