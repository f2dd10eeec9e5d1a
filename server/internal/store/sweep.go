package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// sweepPage is how many rows the sweep reads or deletes at a time, so that no save waits long.
const sweepPage = 200

// expiry removes what is too old at some time, and returns how many rows that was.
type expiry func(ctx context.Context, s *Store, now time.Time) (removed int, err error)

// olderThan repeats a statement that deletes up to $2 rows from before the time $1.
func olderThan(age time.Duration, statement string) expiry {
	return func(ctx context.Context, s *Store, now time.Time) (removed int, err error) {
		for page := sweepPage; page >= sweepPage && err == nil; removed += page {
			err = s.writer.do(ctx, func(tx *tx) (err error) {
				page, err = tx.count(statement, now.Add(-age).UnixMilli(), sweepPage)
				return err
			})
		}
		return removed, err
	}
}

// ClaimSweep reports whether it falls to the caller to sweep now. Of all the servers
// that ask, one is told so in each period.
func (s *Store) ClaimSweep(ctx context.Context, period time.Duration) (claimed bool, err error) {
	err = s.writer.do(ctx, func(tx *tx) (err error) {
		claimed, err = tx.exec(`INSERT INTO counters (name, value) VALUES ('swept period', $1)
			ON CONFLICT (name) DO UPDATE SET value = $1 WHERE counters.value <> $1`, tx.now/period.Milliseconds())
		return err
	})
	return claimed && err == nil, err
}

// Sweep removes all that is past its age, and returns how many rows went from each
// table that lost any. A table that fails does not hold up the others.
func (s *Store) Sweep(ctx context.Context, now time.Time) (removed map[string]int, err error) {
	removed = map[string]int{}
	for _, kept := range keptTables() {
		if kept.expire == nil {
			continue
		}
		n, failure := kept.expire(ctx, s, now)
		if n > 0 {
			removed[kept.table] = n
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("sweeping %s: %w", kept.table, failure))
		}
	}
	return removed, err
}
