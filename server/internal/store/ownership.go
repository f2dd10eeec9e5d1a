package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var (
	// ErrElsewhere means that a character is not held by the zone that asked for it.
	ErrElsewhere = errors.New("the character is not in that zone")
	// ErrOwned means that another node holds the zone, and is alive.
	ErrOwned = errors.New("another node holds the zone")
)

// Lease is the right to save for a zone. It lasts until it is released or the
// zone is claimed again.
type Lease struct {
	Zone  wire.ZoneID
	Epoch int64
}

// ClaimZone takes a zone, and fences any earlier lease on it. All zones draw
// their epochs from one series, so a zone's row can go and its epoch still rise.
// In a cluster the error is ErrOwned while another live node holds the zone.
func (s *Store) ClaimZone(ctx context.Context, zone wire.ZoneID) (Lease, error) {
	lease := Lease{Zone: zone}
	err := s.writer.do(ctx, func(tx *tx) (err error) {
		lease.Epoch, err = tx.next("zone epochs")
		if err != nil {
			return err
		}
		if s.writer.node != "" {
			return tx.claimFor(s.writer.node, lease)
		}
		return tx.must(ErrFenced, `INSERT INTO zones (realm, branch, depth, number, epoch) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (realm, branch, depth, number) DO UPDATE SET epoch = excluded.epoch, receipt = '', movements = 0 WHERE zones.epoch < excluded.epoch`,
			zoneArgs(zone, lease.Epoch)...)
	})
	if err != nil {
		return Lease{}, fmt.Errorf("claiming zone %v: %w", zone, err)
	}
	return lease, nil
}

// ReleaseZone ends a lease, unless it has ended already. Characters placed in
// the zone stay placed there, for whoever claims it next.
func (s *Store) ReleaseZone(ctx context.Context, lease Lease) error {
	return s.writer.exec(ctx, `DELETE FROM zones WHERE `+isZone+` AND epoch = $5`, zoneArgs(lease.Zone, lease.Epoch)...)
}

// freeAll ends every lease and placement. Only a sole server may call it.
func (s *Store) freeAll(ctx context.Context) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if _, err := tx.exec(`DELETE FROM zones`); err != nil {
			return err
		}
		_, err := tx.exec(`UPDATE characters SET ` + noZone + `, epoch = epoch + 1 WHERE zone_depth IS NOT NULL`)
		return err
	})
}

// Occupancy says how full the copies of one floor are.
type Occupancy struct {
	Floor   wire.ZoneID // with no Copy
	Players map[int]int // the characters that each copy holds; empty copies are missing
	// Party is the zones, on any floor, that hold the rest of the character's
	// party: one for each member who is in the world, the leader first.
	Party []wire.ZoneID
	// Records has the character and the rest of its party, in the world or not, as
	// they were saved and without their items. Those yet to enter it are left out.
	Records []game.Character
}

// Place returns the zone that holds a character. If one does already, nothing
// is written. Otherwise choose picks one, given the floor that the character was
// saved on, and the character's epoch rises. All writes wait while choose runs,
// so it must be quick, and must not wait for anything that uses the store. In a
// cluster it may be called again, and its last answer counts. A run has only one
// zone at a time, so for a character who is in one there is nothing to choose.
func (s *Store) Place(ctx context.Context, id wire.CharacterID, choose func(Occupancy) wire.ZoneID) (wire.ZoneID, error) {
	zone, held, err := scanHolder(s.readers.QueryRowContext(ctx, selectHolder, id))
	if err == nil && !held {
		err = s.writer.do(ctx, func(tx *tx) (err error) {
			zone, err = tx.place(id, choose)
			return err
		})
	}
	if err != nil {
		return wire.ZoneID{}, fmt.Errorf("placing character %d: %w", id, err)
	}
	return zone, nil
}

func (t *tx) place(id wire.CharacterID, choose func(Occupancy) wire.ZoneID) (zone wire.ZoneID, err error) {
	// Or two nodes might both give away the last place in a copy.
	if err := t.lockCluster(); err != nil {
		return zone, err
	}
	var record []byte
	var run wire.RunID
	err = t.row(`UPDATE characters SET epoch = epoch + 1 WHERE id = $1 AND zone_depth IS NULL RETURNING record, run`, id).Scan(&record, &run)
	if errors.Is(err, sql.ErrNoRows) { // another login got here first
		zone, _, err = scanHolder(t.row(selectHolder, id))
		return zone, err
	}
	if err != nil {
		return zone, err
	}
	if run != "" {
		zone, err = t.zoneOfRun(run)
	} else {
		zone, err = t.zoneInCampaign(id, record, choose)
	}
	if err == nil {
		_, err = t.exec(`UPDATE characters SET `+intoZone+`, played_at = $6 WHERE id = $5`, zoneArgs(zone, id, t.now)...)
	}
	return zone, err
}

func (t *tx) zoneInCampaign(id wire.CharacterID, record []byte, choose func(Occupancy) wire.ZoneID) (zone wire.ZoneID, err error) {
	// A record that no zone could admit must not take up a place in one.
	character, err := decode(record)
	if err != nil {
		return zone, err
	}
	occupancy, err := t.occupancy(character.Floor().In(""))
	if err != nil {
		return zone, err
	}
	occupancy.Party, err = t.partyZones(id)
	if err != nil {
		return zone, err
	}
	occupancy.Records, err = t.companionRecords(id)
	if err != nil {
		return zone, err
	}
	if character.Deepest > 0 {
		occupancy.Records = append(occupancy.Records, character)
	}
	return choose(occupancy), nil
}

func (t *tx) occupancy(floor wire.ZoneID) (Occupancy, error) {
	rows, err := t.query(`SELECT zone_number, count(*) FROM characters WHERE `+onFloor+` GROUP BY zone_number`,
		floor.Realm, floor.Branch, floor.Depth)
	if err != nil {
		return Occupancy{}, err
	}
	defer rows.Close()
	occupancy := Occupancy{Floor: floor, Players: map[int]int{}}
	for rows.Next() {
		var number, heads int
		if err := rows.Scan(&number, &heads); err != nil {
			return Occupancy{}, err
		}
		occupancy.Players[number] = heads
	}
	return occupancy, rows.Err()
}

func (t *tx) partyZones(id wire.CharacterID) ([]wire.ZoneID, error) {
	rows, err := t.query(`SELECT `+holderColumns+` FROM party_members own
		JOIN party_members m ON m.party = own.party JOIN characters c ON c.id = m.member
		WHERE own.member = $1 AND c.zone_depth IS NOT NULL ORDER BY m.ordinal`, id)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, z *wire.ZoneID) error { return row.Scan(zoneFields(z)...) })
}

func (t *tx) companionRecords(id wire.CharacterID) ([]game.Character, error) {
	rows, err := t.query(`SELECT c.record FROM party_members own
		JOIN party_members m ON m.party = own.party JOIN characters c ON c.id = m.member
		WHERE own.member = $1 AND m.member <> $1 ORDER BY m.member`, id)
	if err != nil {
		return nil, err
	}
	texts, err := collect(rows, func(row scanner, text *[]byte) error { return row.Scan(text) })
	var records []game.Character
	for _, text := range texts {
		// One that cannot be read must not keep the others out.
		if c, unreadable := decode(text); unreadable == nil && c.Deepest > 0 {
			records = append(records, c)
		}
	}
	return records, err
}

const selectHolder = `SELECT ` + holderColumns + ` FROM characters WHERE id = $1`

func scanHolder(row scanner) (zone wire.ZoneID, held bool, err error) {
	err = mapNoRows(row.Scan(zoneFields(&zone)...))
	return zone, zone != wire.ZoneID{}, err
}

// Held returns the record of a character that zone holds, and the epoch to save
// it under. In a run, that is the record with which it set out. The error is ErrElsewhere if the zone does not hold it.
func (s *Store) Held(ctx context.Context, id wire.CharacterID, zone wire.ZoneID) (game.Character, int64, error) {
	read := s.held
	if zone.Realm != "" {
		read = s.heldRecruit
	}
	character, epoch, err := read(ctx, id, zone)
	if errors.Is(err, sql.ErrNoRows) {
		return game.Character{}, 0, ErrElsewhere
	}
	if err != nil {
		return game.Character{}, 0, fmt.Errorf("loading character %d: %w", id, err)
	}
	return character, epoch, nil
}

// held reads the record and the items as of one moment.
func (s *Store) held(ctx context.Context, id wire.CharacterID, zone wire.ZoneID) (c game.Character, epoch int64, err error) {
	read, err := s.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return c, 0, err
	}
	defer func() { _ = read.Rollback() }() // it wrote nothing

	var record []byte
	var name string
	err = read.QueryRowContext(ctx, `SELECT record, name, epoch FROM characters WHERE id = $5 AND `+inZone, zoneArgs(zone, id)...).Scan(&record, &name, &epoch)
	if err == nil {
		c, err = decode(record)
	}
	if err != nil {
		return c, 0, err
	}
	c.Name = name // a zone may have saved the record since a rename
	rows, err := read.QueryContext(ctx, `SELECT id, kind, worn, level, affixes FROM items WHERE holder = $1 AND mailed = FALSE ORDER BY ordinal`, id)
	if err != nil {
		return c, 0, err
	}
	c.Items, err = collect(rows, func(row scanner, item *game.Item) error {
		return row.Scan(&item.ID, &item.Kind, &item.Worn, &item.Level, &item.Affixes)
	})
	return c, epoch, err
}
