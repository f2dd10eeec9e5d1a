package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// MaxLetters is the most that a mailbox shows. Past it the oldest are sold, and
// become one letter of gold.
const MaxLetters = 50

const soldNote = "Your {mailbox} was full, so the oldest things in it were sold."

// Letters lists a character's mail, oldest first. It sells what is over
// MaxLetters, so it must not be called between reading a letter for a claim and
// committing that claim. For the same reason nothing else sells the mail of a
// character who is in a zone.
func (s *Store) Letters(ctx context.Context, id wire.CharacterID) ([]game.Letter, error) {
	letters, err := scanLetters(s.readers.QueryContext(ctx, selectLetters, id))
	if err == nil && len(letters) > MaxLetters {
		err = s.writer.do(ctx, func(tx *tx) (err error) {
			// This changes nothing, but keeps another node from trimming at the same time.
			_, err = tx.holdCharacter(id)
			if err == nil {
				letters, err = tx.trimMail(id)
			}
			return err
		})
	}
	return letters, err
}

// CountLetters counts a character's mail as Letters would, and changes nothing.
func (s *Store) CountLetters(ctx context.Context, id wire.CharacterID) (n int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM items WHERE holder = $1 AND mailed = TRUE`, id).Scan(&n)
	return min(n, MaxLetters), err
}

const selectLetters = `SELECT holder, id, kind, level, affixes, gold, note FROM items WHERE holder = $1 AND mailed = TRUE ORDER BY ordinal`

func scanLetters(rows *sql.Rows, err error) ([]game.Letter, error) {
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, l *game.Letter) error {
		return row.Scan(&l.To, &l.Item.ID, &l.Item.Kind, &l.Item.Level, &l.Item.Affixes, &l.Gold, &l.Note)
	})
}

// trimMail brings a mailbox down to MaxLetters, and returns what is left.
func (t *tx) trimMail(id wire.CharacterID) ([]game.Letter, error) {
	letters, err := scanLetters(t.query(selectLetters, id))
	if err != nil || len(letters) <= MaxLetters {
		return letters, err
	}
	over, purse := len(letters)-MaxLetters, letters[0]
	if err := t.noteOverflow(letters[:over+1]); err != nil {
		return nil, err
	}
	purse.Item, purse.Note = game.Item{ID: purse.Item.ID}, t.words().Text(soldNote)
	for _, sold := range letters[1 : over+1] {
		purse.Gold += sold.Gold
		if _, err := t.exec(`DELETE FROM items WHERE id = $1`, sold.Item.ID); err != nil {
			return nil, err
		}
	}
	_, err = t.exec(`UPDATE items SET kind = '', level = 0, affixes = '', gold = $2, note = $3 WHERE id = $1`, purse.Item.ID, purse.Gold, purse.Note)
	letters[over] = purse
	return letters[over:], err
}

// holdIfAway reports whether a character is in no zone, and holds off a login until the change is done.
func (t *tx) holdIfAway(id wire.CharacterID) (away bool, err error) {
	err = t.row(`UPDATE characters SET epoch = epoch WHERE id = $1 RETURNING zone_depth IS NULL`, id).Scan(&away)
	return away, mapNoRows(err)
}

// claimMail deletes a letter or a parcel whose contents a save has.
func (t *tx) claimMail(id wire.ItemID) error {
	found, err := t.exec(`DELETE FROM items WHERE id = $1 AND mailed = TRUE`, id)
	if err == nil && !found {
		_, err = t.exec(`DELETE FROM parcels WHERE id = $1`, id)
	}
	return err
}

// insertLetter puts a letter in its mailbox, if there still is one.
func (t *tx) insertLetter(l game.Letter) error {
	away, err := t.holdIfAway(l.To)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	ordinal, err := t.next("letters")
	if err == nil {
		item := l.Item
		item.Worn = ""
		err = t.putItem(itemRow{item: item, holder: l.To, mailed: true, ordinal: ordinal, gold: l.Gold, note: l.Note})
	}
	if err == nil && away {
		_, err = t.trimMail(l.To)
	}
	return err
}

// receipt is the mail of a batch. A zone's row keeps that of its last, because
// a letter's own row cannot show a repeat: it may have been claimed or sold since.
type receipt struct {
	Sent    []wire.ItemID `json:"sent,omitzero"`
	Claimed []wire.ItemID `json:"claimed,omitzero"`
}

func (b *Batch) receipt() (string, error) {
	if len(b.Letters)+len(b.Parcels)+len(b.Claimed) == 0 {
		return "", nil
	}
	r := receipt{Claimed: b.Claimed}
	for _, l := range b.Letters {
		r.Sent = append(r.Sent, l.Item.ID)
	}
	for _, p := range b.Parcels {
		r.Sent = append(r.Sent, p.ID)
	}
	text, err := json.Marshal(r)
	return string(text), err
}

// unseenMail returns a batch of just the letters, parcels and claims that the last
// batch did not have, and leaves a receipt for the next.
func (t *tx) unseenMail(b *Batch, last string) (fresh Batch, err error) {
	next, err := b.receipt()
	if err != nil || next == last {
		return fresh, err
	}
	var seen receipt
	if last != "" {
		if err := json.Unmarshal([]byte(last), &seen); err != nil {
			return fresh, err
		}
	}
	fresh.Parcels = slices.DeleteFunc(slices.Clone(b.Parcels), func(p Posting) bool { return slices.Contains(seen.Sent, p.ID) })
	fresh.Letters = slices.DeleteFunc(slices.Clone(b.Letters), func(l game.Letter) bool { return slices.Contains(seen.Sent, l.Item.ID) })
	fresh.Claimed = slices.DeleteFunc(slices.Clone(b.Claimed), func(id wire.ItemID) bool { return slices.Contains(seen.Claimed, id) })
	_, err = t.exec(`UPDATE zones SET receipt = $5 WHERE `+isZone, zoneArgs(b.Lease.Zone, next)...)
	return fresh, err
}
