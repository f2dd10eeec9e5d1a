package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Goods is what the staff may know of characters' items and gold, and add to them.
type Goods struct {
	readers *sql.DB
	writer  *writer
}

// Goods returns the part of the store that answers for items and gold.
func (s *Store) Goods() Goods { return Goods{s.readers, s.writer} }

// Belonging is a stored item, a letter or a parcel, and who has it.
type Belonging struct {
	Holder string
	Item   game.Item
	Place  Place
	Gold   int // in a parcel, or a letter with no item
}

// Place is where a character has something, in a word for admins.
type Place string

// The places.
const (
	Worn      Place = "worn"
	InBag     Place = "bag"
	InMailbox Place = "mailbox"
	InParcel  Place = "parcel" // that waits for the holder
)

const (
	selectItems = `SELECT c.name, i.id, i.kind, i.worn, i.level, i.affixes,
		CASE WHEN i.mailed THEN '` + string(InMailbox) + `' WHEN i.worn = '' THEN '` + string(InBag) + `' ELSE '` + string(Worn) + `' END,
		CASE i.kind WHEN '' THEN i.gold ELSE 0 END FROM items i JOIN characters c ON c.id = i.holder `
	selectParcelContents = `SELECT c.name, p.item, p.kind, '', p.level, p.affixes, '` + string(InParcel) + `', p.gold
		FROM parcels p JOIN characters c ON c.id = p.holder `
)

func scanBelonging(row scanner, b *Belonging) error {
	return row.Scan(&b.Holder, &b.Item.ID, &b.Item.Kind, &b.Item.Worn, &b.Item.Level, &b.Item.Affixes, &b.Place, &b.Gold)
}

// Of lists what a character carries in the campaign, and then its mail.
func (g Goods) Of(ctx context.Context, id wire.CharacterID) ([]Belonging, error) {
	items, err := queryAll(ctx, g.readers, scanBelonging, selectItems+`WHERE i.holder = $1 ORDER BY i.mailed, i.ordinal`, id)
	if err != nil {
		return nil, err
	}
	parcels, err := queryAll(ctx, g.readers, scanBelonging, selectParcelContents+`WHERE p.holder = $1`+parcelOrder, id)
	return append(items, parcels...), err
}

// Find says who has an item, or returns ErrNotFound.
func (g Goods) Find(ctx context.Context, id wire.ItemID) (b Belonging, err error) {
	err = scanBelonging(g.readers.QueryRowContext(ctx, selectItems+`WHERE i.id = $1 AND i.kind <> ''
		UNION ALL `+selectParcelContents+`WHERE p.item = $1 AND p.kind <> ''`, id), &b)
	return b, mapNoRows(err)
}

// Saved is a character's record in the campaign as it was last saved.
func (g Goods) Saved(ctx context.Context, id wire.CharacterID) (game.Character, error) {
	var record []byte
	if err := g.readers.QueryRowContext(ctx, `SELECT record FROM characters WHERE id = $1`, id).Scan(&record); err != nil {
		return game.Character{}, mapNoRows(err)
	}
	c, err := decode(record)
	if err != nil {
		return c, err
	}
	all, err := g.Of(ctx, id)
	for _, b := range all {
		if b.Place == Worn || b.Place == InBag {
			c.Items = append(c.Items, b.Item)
		}
	}
	return c, err
}

// PastMovement is a movement as a history shows it.
type PastMovement struct {
	game.Movement
	When        time.Time
	Zone        string
	Name, Other string // as they are called now; Other is empty if there was none, or is no more
}

const selectMovements = `SELECT m.moved_at, m.zone, m.holder, c.name, m.change, coalesce(m.item, 0), m.kind, m.level, m.affixes,
	m.gold, m.how, m.what, coalesce(m.other, 0), coalesce((SELECT name FROM characters WHERE id = m.other), '')
	FROM movements m JOIN characters c ON c.id = m.holder `

// History lists the n latest movements of a character's goods, the newest first.
func (g Goods) History(ctx context.Context, id wire.CharacterID, n int) ([]PastMovement, error) {
	return queryAll(ctx, g.readers, scanMovement, selectMovements+`WHERE m.holder = $1 ORDER BY m.ordinal DESC LIMIT $2`, id, n)
}

// ItemHistory lists the n latest movements of an item, the newest first.
func (g Goods) ItemHistory(ctx context.Context, id wire.ItemID, n int) ([]PastMovement, error) {
	return queryAll(ctx, g.readers, scanMovement, selectMovements+`WHERE m.item = $1 ORDER BY m.step DESC LIMIT $2`, id, n)
}

func scanMovement(row scanner, m *PastMovement) error {
	return row.Scan((*unixMillis)(&m.When), &m.Zone, &m.Who, &m.Name, &m.Change, &m.Item.ID, &m.Item.Kind, &m.Item.Level, &m.Item.Affixes,
		&m.Gold, &m.Cause.How, &m.Cause.What, &m.Cause.Other, &m.Other)
}

// Gift is letters from the staff to one character.
type Gift struct {
	To      wire.CharacterID
	Letters []game.Letter
	Cause   game.Cause
	Notice  string
}

// MailboxFullError refuses a gift that would make a mailbox sell what it holds.
type MailboxFullError struct{ Room int }

func (e MailboxFullError) Error() string {
	return fmt.Sprintf("the mailbox has room for %d more", e.Room)
}

// Give mails a gift, whole or not at all. It refuses with ErrNotFound or a MailboxFullError.
func (g Goods) Give(ctx context.Context, gift Gift) error {
	return g.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		var waiting int
		err := tx.row(`SELECT (SELECT count(*) FROM items WHERE holder = $1 AND mailed = TRUE) FROM characters WHERE id = $1`, gift.To).Scan(&waiting)
		if err != nil {
			return mapNoRows(err)
		}
		if waiting+len(gift.Letters) > MaxLetters {
			return MailboxFullError{Room: max(0, MaxLetters-waiting)}
		}
		for _, l := range gift.Letters {
			if err := tx.insertLetter(l); err != nil {
				return err
			}
			if err := tx.noteLetter(l, gift.Cause); err != nil {
				return err
			}
		}
		return tx.addNotice(Notice{To: gift.To, Text: gift.Notice})
	})
}
