package store

import (
	"context"
	"time"

	"example.com/undercroft/game/wire"
)

const selectVisitors = `SELECT c.name, c.depth FROM characters c WHERE c.zone_depth IS NULL AND c.played_at > $3 AND c.account <> $1
	AND c.account NOT IN (` + ignoredAccounts + `$1) AND NOT ` + banned + ` ORDER BY c.played_at DESC, c.id DESC LIMIT $4`

// Visitors lists up to n characters of other accounts that have come and gone since a time, the
// latest first. It leaves out the banned, and those whom the account ignores.
func (s *Store) Visitors(ctx context.Context, account AccountID, since time.Time, n int) ([]wire.Listing, error) {
	rows, err := s.readers.QueryContext(ctx, selectVisitors, account, time.Now().UnixMilli(), since.UnixMilli(), n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, l *wire.Listing) error { return row.Scan(&l.Name, &l.Depth) })
}
