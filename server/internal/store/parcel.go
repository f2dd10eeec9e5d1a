package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// The limits of parcels. They are counted apart from letters, and one over a limit is
// refused, so none ever pushes anything out of a mailbox.
const (
	// MaxParcelsOut is how many of a character's may be uncollected, those that have come back included.
	MaxParcelsOut = 10
	// MaxParcelsWaiting is how many may wait for one character.
	MaxParcelsWaiting = 20
	// MaxParcelsFromOne is how many of those may be from any one other account.
	MaxParcelsFromOne = 5
)

// The limits, as errors.
var (
	ErrParcelsOut     = errors.New("the sender has too many parcels uncollected")
	ErrParcelsWaiting = errors.New("too many parcels wait for the addressee")
	ErrParcelsFromOne = errors.New("too many of the account's parcels wait for the addressee")
)

// Posting is a parcel as it is sent.
type Posting struct {
	game.Parcel
	Note  string
	Waits time.Duration // before it goes back
}

// Parcel is one that waits in the mailbox of its To. In one that is Returned, From is
// whom it was for. From is zero if that character has been deleted.
type Parcel struct {
	game.Parcel
	FromName, ToName string
	Note             string
	Returned         bool
	Due              time.Time // when it goes back; zero if it stays
}

// Parcels holds what players have mailed to each other. They are sent and claimed in a Batch.
type Parcels struct {
	readers *sql.DB
	writer  *writer
}

// Parcels returns the store's parcels.
func (s *Store) Parcels() Parcels { return Parcels{s.readers, s.writer} }

const (
	fromParcels   = ` FROM parcels p JOIN characters h ON h.id = p.holder LEFT JOIN characters o ON o.id = p.other WHERE `
	selectParcels = `SELECT p.id, p.holder, h.name, coalesce(o.id, 0), coalesce(o.name, ''), p.returned, coalesce(p.due_at, 0),
		p.item, p.kind, p.level, p.affixes, p.gold, p.note` + fromParcels
	parcelOrder = ` ORDER BY p.sent_at, p.id`
	// A parcel from someone who is ignored is not shown and takes no room, until it goes back as any other.
	isWantedParcel = `(p.returned = TRUE OR o.id IS NULL OR o.account NOT IN (` + ignoredAccounts + `h.account))`
	countWaiting   = `SELECT count(*)` + fromParcels + `p.holder = $1 AND p.returned = FALSE AND ` + isWantedParcel
)

func scanParcels(rows *sql.Rows, err error) ([]Parcel, error) {
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, p *Parcel) error {
		var due int64
		err := row.Scan(&p.ID, &p.To, &p.ToName, &p.From, &p.FromName, &p.Returned, &due,
			&p.Item.ID, &p.Item.Kind, &p.Item.Level, &p.Item.Affixes, &p.Gold, &p.Note)
		if due != 0 {
			p.Due = time.UnixMilli(due)
		}
		return err
	})
}

// For lists what a character may collect, oldest first.
func (ps Parcels) For(ctx context.Context, id wire.CharacterID) ([]Parcel, error) {
	return scanParcels(ps.readers.QueryContext(ctx, selectParcels+`p.holder = $1 AND `+isWantedParcel+parcelOrder, id))
}

// From lists those of a character's that wait for their addressees, oldest first.
func (ps Parcels) From(ctx context.Context, id wire.CharacterID) ([]Parcel, error) {
	return scanParcels(ps.readers.QueryContext(ctx, selectParcels+`p.other = $1 AND p.returned = FALSE`+parcelOrder, id))
}

// CheckRoom returns the error of a limit that one more parcel would pass, if any.
func (ps Parcels) CheckRoom(ctx context.Context, from, to wire.CharacterID) error {
	var out, fromOne, waiting int
	err := ps.readers.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM parcels WHERE other = $2 AND returned = FALSE) + (SELECT count(*) FROM parcels WHERE holder = $2 AND returned = TRUE),
		(SELECT count(*)`+fromParcels+`p.holder = $1 AND p.returned = FALSE AND o.account <> h.account
			AND o.account = (SELECT account FROM characters WHERE id = $2)),
		(`+countWaiting+`)`, to, from).Scan(&out, &fromOne, &waiting)
	switch {
	case err != nil:
		return err
	case out >= MaxParcelsOut:
		return ErrParcelsOut
	case fromOne >= MaxParcelsFromOne:
		return ErrParcelsFromOne
	case waiting >= MaxParcelsWaiting:
		return ErrParcelsWaiting
	}
	return nil
}

// post puts a parcel in its addressee's mailbox. If that has gone or filled up since
// CheckRoom, the parcel goes straight back, for it has left its sender's bag already.
func (t *tx) post(p Posting) error {
	if err := t.lockCluster(); err != nil {
		return err
	}
	exists, err := t.holdCharacter(p.To)
	if err != nil {
		return err
	}
	if !exists {
		return t.bounce(p.Parcel, 0, addresseeGone)
	}
	var waiting int
	if err := t.row(countWaiting, p.To).Scan(&waiting); err != nil {
		return err
	}
	if waiting >= MaxParcelsWaiting {
		return t.bounce(p.Parcel, p.To, mailboxFull)
	}
	due := sql.NullInt64{Int64: t.now + p.Waits.Milliseconds(), Valid: true}
	if err := t.insertParcel(p.Parcel, p.Note, due); err != nil {
		return err
	}
	return t.addNotice(Notice{To: p.To, About: p.From, Text: t.words().Text("A parcel from {name} waits at the {mailbox}."), Minor: true})
}

// insertParcel writes a parcel's row, and its arrival in its holder's history. One that is never due has come back.
func (t *tx) insertParcel(p game.Parcel, note string, due sql.NullInt64) error {
	other, returned := sql.NullInt64{Int64: int64(p.From), Valid: p.From != 0}, !due.Valid
	_, err := t.exec(`INSERT INTO parcels (id, holder, other, returned, sent_at, due_at, item, kind, level, affixes, gold, note)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		p.ID, p.To, other, returned, t.now, due, p.Item.ID, p.Item.Kind, p.Item.Level, p.Item.Affixes, p.Gold, note)
	if err != nil {
		return err
	}
	return t.addMovement(p.Arrival(returned))
}
