package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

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

	Letters []game.Letter // sent; one to a character that is no more is dropped
	Parcels []Posting     // sent; one to a character that is no more goes back
	Claimed []wire.ItemID // letters and parcels taken, whose contents are in Saves
	Deaths  []wire.Obituary
	Moved   Movements // why the goods in Saves and Letters moved

	// Run is, from a run's zone, the run as it now stands. It has its members' records,
	// so Saves then only say who has left the zone. Pack words its result.
	Run  *game.Run
	Pack *game.Pack
}

// Commit writes a whole batch or none of it. The error is ErrFenced if the lease
// or any save's epoch is stale. After any other error the batch may have been
// written even so, and it is safe to commit it again, even if a character that
// it released has been placed since, or a letter that it sent has been claimed.
// The repeat must be the lease's next commit, and may have later history merged
// into it. Only its deaths may then be listed twice.
func (s *Store) Commit(ctx context.Context, batch Batch) error {
	lease := batch.Lease
	rows := make([]savedRow, len(batch.Saves))
	for i := range batch.Saves {
		var err error
		rows[i], err = batch.Saves[i].row(lease.Zone)
		if err != nil {
			return fmt.Errorf("saving character %d: %w", batch.Saves[i].Character.ID, err)
		}
	}
	run, err := prepareRun(batch.Pack, batch.Run)
	if err != nil {
		return err
	}
	if lease.Zone.Realm != "" {
		return s.writer.do(ctx, func(tx *tx) error { return tx.commitRun(lease, run, rows) })
	}
	return s.writer.do(ctx, func(tx *tx) error { return tx.commit(&batch, rows) })
}

// checkLease returns the zone's receipt, or ErrFenced.
func (t *tx) checkLease(lease Lease) (receipt string, err error) {
	// This changes nothing, but locks the row against a claim until the end.
	err = t.row(`UPDATE zones SET epoch = epoch WHERE `+isZone+` AND epoch = $5 RETURNING receipt`,
		zoneArgs(lease.Zone, lease.Epoch)...).Scan(&receipt)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrFenced
	}
	if err != nil {
		return "", fmt.Errorf("saving zone %v: %w", lease.Zone, err)
	}
	return receipt, nil
}

func (t *tx) commit(b *Batch, rows []savedRow) error {
	receipt, err := t.checkLease(b.Lease)
	if err != nil {
		return err
	}
	fresh, err := t.unseenMail(b, receipt)
	if err != nil {
		return fmt.Errorf("saving the mail of zone %v: %w", b.Lease.Zone, err)
	}
	if err := t.commitMovements(b.Lease, b.Moved); err != nil { // before a save can add to them, by selling mail
		return fmt.Errorf("saving the history of goods in zone %v: %w", b.Lease.Zone, err)
	}
	for _, id := range fresh.Claimed {
		if err := t.claimMail(id); err != nil {
			return fmt.Errorf("claiming letter %d: %w", id, err)
		}
	}
	for i := range rows {
		if err := t.save(&rows[i]); err != nil {
			return fmt.Errorf("saving character %d: %w", rows[i].id, err)
		}
	}
	for _, letter := range fresh.Letters {
		if err := t.insertLetter(letter); err != nil {
			return fmt.Errorf("sending letter %d: %w", letter.Item.ID, err)
		}
	}
	for _, parcel := range fresh.Parcels {
		if err := t.post(parcel); err != nil {
			return fmt.Errorf("sending parcel %d: %w", parcel.ID, err)
		}
	}
	for _, death := range b.Deaths {
		if err := t.insertObituaries(death); err != nil {
			return fmt.Errorf("noting a death: %w", err)
		}
	}
	return nil
}

// savedRow is a Save made ready for the writer, which has no time to encode.
type savedRow struct {
	ranking
	id                  wire.CharacterID
	epoch, level, depth int64
	branch, record      string
	items               []game.Item
	carried             string         // their digest
	holder              wire.ZoneID    // zero if none
	release             sql.NullString // a digest, to know this very release again
}

func (s *Save) row(zone wire.ZoneID) (savedRow, error) {
	c := &s.Character
	record, err := encode(c)
	row := savedRow{
		ranking: rankingOf(c), id: c.ID, epoch: s.Epoch, level: int64(c.Level), depth: int64(c.Depth),
		branch: c.Branch, record: record, items: c.Items, carried: digest(c.Items),
	}
	if s.Release {
		sum := sha256.Sum256(fmt.Append(nil, s.Epoch, record, row.carried))
		row.release = sql.NullString{String: fmt.Sprintf("%x", sum[:12]), Valid: true}
	} else {
		row.holder = zone
	}
	return row, err
}

func (t *tx) save(r *savedRow) error {
	if err := t.noteFirstWin(r); err != nil {
		return err
	}
	var carried string
	err := t.row(`UPDATE characters SET `+intoZone+`,
		record = $7, level = $8, branch = $9, depth = $10, played_at = $11, last_release = coalesce($12, last_release),
		deepest = $13, kills = $14, deaths = $15, won_in = $16 WHERE id = $5 AND epoch = $6 RETURNING carried`,
		zoneArgs(r.holder, r.id, r.epoch, r.record, r.level, r.branch, r.depth, t.now, r.release,
			r.deepest, r.kills, r.deaths, r.wonIn)...).Scan(&carried)
	if errors.Is(err, sql.ErrNoRows) {
		return t.released(r)
	}
	if err == nil && carried != r.carried {
		err = t.writeItems(r)
	}
	if err == nil && r.release.Valid {
		_, err = t.trimMail(r.id)
	}
	return err
}

// released judges a stale epoch, which is no fault in a release that was already written.
func (t *tx) released(r *savedRow) error {
	err := t.row(`SELECT 1 FROM characters WHERE id = $1 AND last_release = $2`, r.id, r.release).Scan(new(int))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrFenced
	}
	return err
}

// encode leaves out the items, which have rows of their own.
func encode(c *game.Character) (string, error) {
	if err := checkVersion(c.Version); err != nil {
		return "", err
	}
	bare := *c
	bare.Items = nil
	var record strings.Builder
	err := json.NewEncoder(&record).Encode(&bare)
	return strings.TrimSuffix(record.String(), "\n"), err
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
