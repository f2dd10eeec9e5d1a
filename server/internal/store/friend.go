package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	// MaxFriends is the most friends that a character may have, with those whom it has asked.
	MaxFriends = 100
	// maxAskers is the most that may wait for one character's answer.
	maxAskers = 20
	// askAgainAfter is how long one who was turned down, or who withdrew, must wait.
	askAgainAfter = 24 * time.Hour
	// askingLasts is how long a question waits for its answer.
	askingLasts = 30 * 24 * time.Hour
)

// Why somebody was not asked to be a friend.
var (
	ErrFriendsFull   = errors.New("too many friends")
	ErrTooManyAskers = errors.New("too many are waiting for an answer")
	ErrAskedLately   = errors.New("asked a short while ago")
)

// Friends holds which characters have agreed to be friends, and which have been asked.
type Friends struct {
	readers *sql.DB
	writer  *writer
}

// Friends returns the store's friendships.
func (s *Store) Friends() Friends { return Friends{s.readers, s.writer} }

// Friend is the other party to a friendship, or to the question of one.
type Friend struct {
	ID wire.CharacterID
	wire.Friend
}

// friendshipsOf has the other party, and how things stand, for each open friendship of character $1.
const friendshipsOf = `SELECT CASE asker WHEN $1 THEN asked ELSE asker END AS other,
	CASE WHEN state = 'agreed' THEN 'friend' WHEN asker = $1 THEN 'asked' ELSE 'asking' END AS standing
	FROM friendships WHERE (asker = $1 OR asked = $1) AND state <> 'ended'`

// Of lists a character's friends and questions, by name. Only of a friend does it say more than the name.
func (f Friends) Of(ctx context.Context, id wire.CharacterID) ([]Friend, error) {
	rows, err := f.readers.QueryContext(ctx, `SELECT c.id, c.name, f.standing, c.zone_depth IS NOT NULL, c.played_at
		FROM (`+friendshipsOf+`) AS f JOIN characters c ON c.id = f.other ORDER BY lower(c.name)`, id)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, friend *Friend) error {
		var online bool
		var seen time.Time
		err := row.Scan(&friend.ID, &friend.Name, &friend.Standing, &online, (*unixMillis)(&seen))
		if friend.Standing == wire.Friends {
			friend.Online, friend.Seen = online, seen.UTC()
		}
		return err
	})
}

// Ask asks a character to be a friend, or agrees if it has asked. The other gets a notice of either.
func (f Friends) Ask(ctx context.Context, from, to wire.CharacterID) error {
	return f.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil { // two may ask each other at once
			return err
		}
		var standing wire.FriendStanding
		var mine int
		err := tx.row(`SELECT coalesce(max(CASE other WHEN $2 THEN standing END), ''), count(CASE WHEN standing <> 'asking' THEN 1 END)
			FROM (`+friendshipsOf+`) AS f`, from, to).Scan(&standing, &mine)
		switch {
		case err != nil || standing == wire.Friends || standing == wire.AskedByYou:
			return err
		case mine >= MaxFriends:
			return ErrFriendsFull
		case standing == wire.AskingYou:
			return tx.agreeToFriendship(to, from)
		}
		return tx.askForFriendship(from, to)
	})
}

func (t *tx) agreeToFriendship(asker, asked wire.CharacterID) error {
	_, err := t.exec(`UPDATE friendships SET state = 'agreed', changed_at = $3 WHERE asker = $1 AND asked = $2`, asker, asked, t.now)
	if err != nil {
		return err
	}
	return t.addNotice(Notice{To: asker, About: asked, Text: "{name} is now your friend."})
}

func (t *tx) askForFriendship(asker, asked wire.CharacterID) error {
	var waiting int
	err := t.row(`SELECT count(*) FROM friendships f JOIN characters c ON c.id = f.asked JOIN characters h ON h.id = f.asker
		WHERE f.asked = $1 AND f.state = 'asked' AND h.account NOT IN (`+ignoredAccounts+`c.account)`, asked).Scan(&waiting)
	if err != nil {
		return err
	}
	if waiting >= maxAskers {
		return ErrTooManyAskers
	}
	err = t.must(ErrAskedLately, `INSERT INTO friendships (asker, asked, state, changed_at) VALUES ($1, $2, 'asked', $3)
		ON CONFLICT (asker, asked) DO UPDATE SET state = 'asked', changed_at = $3 WHERE friendships.changed_at <= $4`,
		asker, asked, t.now, t.now-askAgainAfter.Milliseconds())
	if err != nil {
		return err
	}
	// It is minor because the list of friends keeps the question.
	return t.addNotice(Notice{To: asked, About: asker, Minor: true, Text: "{name} asks to be friends. /friend answers."})
}

// End ends a friendship, or turns down or withdraws the question of one, and tells
// nobody. It returns ErrNotFound if there is neither.
func (f Friends) End(ctx context.Context, one, other wire.CharacterID) error {
	return f.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil {
			return err
		}
		return tx.must(ErrNotFound, `UPDATE friendships SET state = 'ended', changed_at = $3
			WHERE asker IN ($1, $2) AND asked IN ($1, $2) AND state <> 'ended'`, one, other, tx.now)
	})
}
