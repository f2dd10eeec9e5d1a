package store

import (
	"context"
	"slices"
	"strings"
)

// Resident is a character as an admin's list shows it.
type Resident struct {
	Person
	Level, Depth int
}

const (
	selectResidents = `SELECT id, account, name, coalesce(zone_depth, 0), coalesce(zone_number, 0), level, coalesce(zone_depth, depth) FROM characters `
	selectOnline    = selectResidents + `WHERE zone_depth IS NOT NULL`
	selectOffline   = selectResidents + `WHERE zone_depth IS NULL AND lower(name) LIKE lower($1) ESCAPE '!'
		ORDER BY played_at DESC, id DESC LIMIT $2`
)

// Residents lists every character that a zone holds, and then up to n others
// whose names contain some text, the last played first.
func (s *Store) Residents(ctx context.Context, mention string, n int) ([]Resident, error) {
	held, err := s.residents(ctx, selectOnline)
	// Sorted here, because SQLite would read every name to spare itself the sorting.
	slices.SortFunc(held, func(a, b Resident) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	if err != nil || n == 0 {
		return held, err
	}
	rest, err := s.residents(ctx, selectOffline, containing(mention), n)
	return append(held, rest...), err
}

func (s *Store) residents(ctx context.Context, query string, args ...any) ([]Resident, error) {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, r *Resident) error {
		return row.Scan(&r.ID, &r.Account, &r.Name, &r.Zone.Depth, &r.Zone.Copy, &r.Level, &r.Depth)
	})
}
