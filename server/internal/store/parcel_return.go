package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Why a parcel has come back, as templates of the pack's words.
const (
	uncollected   = "It was not collected."
	mailboxFull   = "Their {mailbox} was full."
	addresseeGone = "That character is no more."
)

// ReturnOverdue sends back the parcels that were due by a time, and counts them. It leaves
// those of a character who is in a zone, which may have handed them over and not yet saved.
func (ps Parcels) ReturnOverdue(ctx context.Context, now time.Time) (returned int, err error) {
	for {
		rows, err := ps.readers.QueryContext(ctx, `SELECT p.holder FROM parcels p WHERE p.due_at <= $1 AND p.other IS NOT NULL
			AND (SELECT zone_depth FROM characters WHERE id = p.holder) IS NULL LIMIT $2`, now.UnixMilli(), sweepPage)
		if err != nil {
			return returned, err
		}
		holders, err := collect(rows, func(row scanner, id *wire.CharacterID) error { return row.Scan(id) })
		if err != nil {
			return returned, err
		}
		before := returned
		for _, holder := range holders {
			var n int
			err := ps.writer.do(ctx, func(tx *tx) (err error) {
				n, err = tx.returnOverdue(holder, now)
				return err
			})
			if err != nil {
				return returned, err
			}
			returned += n
		}
		if returned == before {
			return returned, nil
		}
	}
}

func returnOverdueParcels(ctx context.Context, s *Store, now time.Time) (int, error) {
	return s.Parcels().ReturnOverdue(ctx, now)
}

func (t *tx) returnOverdue(holder wire.CharacterID, now time.Time) (int, error) {
	if err := t.lockCluster(); err != nil {
		return 0, err
	}
	away, err := t.holdIfAway(holder)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	if err != nil || !away {
		return 0, err
	}
	overdue, err := scanParcels(t.query(selectParcels+`p.holder = $1 AND p.due_at <= $2 AND o.id IS NOT NULL`, holder, now.UnixMilli()))
	if err != nil {
		return 0, err
	}
	for _, p := range overdue {
		if err := t.sendBack(p, holder, uncollected); err != nil {
			return 0, err
		}
	}
	return len(overdue), nil
}

// releaseParcels must precede the deleting of a character, who must be in no zone. The parcels on
// their way to it go back. Those that it has sent lose its words, and stay with their addressees.
func (t *tx) releaseParcels(id wire.CharacterID) error {
	if err := t.lockCluster(); err != nil {
		return err
	}
	waiting, err := scanParcels(t.query(selectParcels+`p.holder = $1 AND p.due_at IS NOT NULL`, id))
	if err != nil {
		return err
	}
	for _, p := range waiting {
		if err := t.sendBack(p, 0, addresseeGone); err != nil {
			return err
		}
	}
	_, err = t.exec(`UPDATE parcels SET note = '', due_at = NULL WHERE other = $1 AND returned = FALSE`, id)
	return err
}

// sendBack takes a parcel out of its addressee's mailbox, and bounces it.
func (t *tx) sendBack(p Parcel, addressee wire.CharacterID, why string) error {
	if _, err := t.exec(`DELETE FROM parcels WHERE id = $1`, p.ID); err != nil {
		return err
	}
	return t.bounce(p.Parcel, addressee, why)
}

// bounce puts a parcel that is nowhere in its sender's mailbox, where it stays. The addressee
// is zero if it is no more.
func (t *tx) bounce(p game.Parcel, addressee wire.CharacterID, why string) error {
	p.From, p.To = addressee, p.From
	why = t.words().Text(why)
	if err := t.insertParcel(p, why, sql.NullInt64{}); err != nil {
		return err
	}
	return t.addNotice(Notice{To: p.To, Text: t.words().Textf("A parcel of yours has come back, and waits at the {mailbox}. %s", why)})
}
