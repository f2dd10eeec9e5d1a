package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"example.com/undercroft/game/wire"
)

// ErrRealmExists means that a realm has the name already.
var ErrRealmExists = errors.New("there is a realm of that name")

// CreateRealm makes a world of floors beside the campaign, whose name is empty.
func (s *Store) CreateRealm(ctx context.Context, name string, seed uint64) error {
	if err := wire.CheckAddressName(name); err != nil {
		return fmt.Errorf("naming a realm: %w", err)
	}
	return s.writer.do(ctx, func(tx *tx) error {
		return tx.must(ErrRealmExists, `INSERT INTO realms (name, seed) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING`,
			name, strconv.FormatUint(seed, 10))
	})
}

const selectRealmSeed = `SELECT seed FROM realms WHERE name = $1`

// RealmSeed returns the seed that CreateRealm was given, or ErrNotFound.
func (s *Store) RealmSeed(ctx context.Context, name string) (uint64, error) {
	var seed string
	if err := s.readers.QueryRowContext(ctx, selectRealmSeed, name).Scan(&seed); err != nil {
		return 0, fmt.Errorf("reading the realm %q: %w", name, mapNoRows(err))
	}
	return strconv.ParseUint(seed, 10, 64)
}

// checkRealm returns ErrNotFound unless a realm exists.
func (t *tx) checkRealm(name string) error {
	if name == "" {
		return nil
	}
	return mapNoRows(t.row(selectRealmSeed, name).Scan(new(string)))
}
