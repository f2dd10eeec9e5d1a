package store

import (
	"context"
	"slices"
	"strings"
)

// CharacterRow is a character as an admin's list shows it.
type CharacterRow struct {
	Person
	Level, Depth int
}

const (
	selectCharacterRows = `SELECT ` + holderColumns + `, id, account, name, level, coalesce(zone_depth, depth) FROM characters `
	selectOnline        = selectCharacterRows + `WHERE zone_depth IS NOT NULL`
	selectOffline       = selectCharacterRows + `WHERE zone_depth IS NULL AND lower(name) LIKE lower($1) ESCAPE '!'
		ORDER BY played_at DESC, id DESC LIMIT $2`
)

// SearchCharacters lists every character that a zone holds, and then up to n others
// whose names contain some text, the last played first.
func (s *Store) SearchCharacters(ctx context.Context, mention string, n int) ([]CharacterRow, error) {
	held, err := s.queryCharacterRows(ctx, selectOnline)
	// Sorted here, because SQLite would read every name to spare itself the sorting.
	slices.SortFunc(held, func(a, b CharacterRow) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	if err != nil || n == 0 {
		return held, err
	}
	rest, err := s.queryCharacterRows(ctx, selectOffline, containing(mention), n)
	return append(held, rest...), err
}

func (s *Store) queryCharacterRows(ctx context.Context, query string, args ...any) ([]CharacterRow, error) {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, r *CharacterRow) error {
		return row.Scan(zoneFields(&r.Zone, &r.ID, &r.Account, &r.Name, &r.Level, &r.Depth)...)
	})
}
