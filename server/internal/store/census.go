package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
)

// Online lists the characters that a zone holds, by name, whatever its case.
func (s *Store) Online(ctx context.Context) ([]wire.Listing, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT name, zone_branch, zone_depth, level, zone_realm <> '' FROM characters WHERE zone_depth IS NOT NULL`)
	if err != nil {
		return nil, err
	}
	online, err := collect(rows, func(row scanner, l *wire.Listing) error {
		return row.Scan(&l.Name, &l.Branch, &l.Depth, &l.Level, &l.Delving)
	})
	// Sorted here, because databases disagree on the order of text.
	slices.SortFunc(online, func(a, b wire.Listing) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	return online, err
}

// CountOnline counts the characters that a zone holds.
func (s *Store) CountOnline(ctx context.Context) (n int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM characters WHERE zone_depth IS NOT NULL`).Scan(&n)
	return n, err
}

// CountCharacters counts every character, online or not.
func (s *Store) CountCharacters(ctx context.Context) (n int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM characters`).Scan(&n)
	return n, err
}
