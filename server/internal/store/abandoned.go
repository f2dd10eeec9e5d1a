package store

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
)

// minPlayed is the time in the world that keeps a character for good,
// whatever it has to show for it.
const minPlayed = 15 * 60 * wire.Second

// abandoned holds for a character c whose whole account has no progress and has
// been away since $1. An account under a sanction is kept, and so the sanction.
// So is a private server's guest, who could not come back without it.
const abandoned = `NOT EXISTS (SELECT 1 FROM characters o WHERE o.account = c.account AND (o.played_at >= $1
		OR o.zone_depth IS NOT NULL OR o.level > 1 OR o.depth > 1 OR o.deepest > 1 OR o.kills >= 10 OR o.won_in > 0
		OR EXISTS (SELECT 1 FROM run_members m WHERE m.member = o.id)))
	AND NOT EXISTS (SELECT 1 FROM sanctions s WHERE s.scope = 'account' AND s.subject = CAST(c.account AS TEXT))
	AND NOT EXISTS (SELECT 1 FROM passes p WHERE p.account = c.account)`

// abandonedAfter is how long a character that was barely played is kept.
const abandonedAfter = 30 * oneDay

var errReturned = errors.New("the character is in use again")

type candidate struct {
	id     wire.CharacterID
	record []byte
}

// ForgetAbandoned deletes the characters that were barely played and have not
// been seen since a time, and the accounts that they leave empty. Each is a write
// of its own, so that no save waits long. It returns how many went.
func (s *Store) ForgetAbandoned(ctx context.Context, since time.Time) (gone int, err error) {
	for after := wire.CharacterID(0); ; {
		rows, err := s.readers.QueryContext(ctx, `SELECT c.id, c.record FROM characters c
			WHERE c.id > $2 AND c.played_at < $1 AND `+abandoned+` ORDER BY c.id LIMIT $3`, since.UnixMilli(), after, sweepPage)
		if err != nil {
			return gone, err
		}
		page, err := collect(rows, func(row scanner, c *candidate) error { return row.Scan(&c.id, &c.record) })
		if err != nil || len(page) == 0 {
			return gone, err
		}
		for _, c := range page {
			after = c.id
			if character, err := decode(c.record); err != nil || character.Played >= minPlayed {
				continue
			}
			if err := s.forget(ctx, c, since); err == nil {
				gone++
			} else if !errors.Is(err, errReturned) && !errors.Is(err, ErrNotFound) { // which another server's sweep can cause
				return gone, err
			}
		}
	}
}

func (s *Store) forget(ctx context.Context, c candidate, since time.Time) error {
	return s.writer.do(ctx, func(tx *tx) error {
		who, _, err := tx.lockCharacter(c.id)
		if err == nil {
			err = tx.must(errReturned, `UPDATE characters AS c SET epoch = epoch WHERE c.id = $2 AND `+abandoned, since.UnixMilli(), c.id)
		}
		if err == nil {
			err = tx.deleteCharacter(who)
		}
		if err == nil {
			_, err = tx.deleteIfEmpty(who.Account, tx.now)
		}
		return err
	})
}

func expireAbandoned(ctx context.Context, s *Store, now time.Time) (int, error) {
	return s.ForgetAbandoned(ctx, now.Add(-abandonedAfter))
}
