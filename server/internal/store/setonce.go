package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
)

// SetOnce stores a value under a name, unless one is there already, and returns
// the one that is kept. So all nodes agree on it, whichever starts first.
func (s *Store) SetOnce(ctx context.Context, name, value string) (kept string, err error) {
	err = s.writer.do(ctx, func(tx *tx) error {
		if _, err := tx.exec(`INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, value); err != nil {
			return err
		}
		return tx.row(`SELECT value FROM settings WHERE name = $1`, name).Scan(&kept)
	})
	if err != nil {
		return "", fmt.Errorf("storing the world's %s: %w", name, err)
	}
	return kept, nil
}

// setSetting stores a value under a name, in place of any other.
func (t *tx) setSetting(name, value string) error {
	_, err := t.exec(`INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, name, value)
	return err
}

// Seed returns the world's seed. The first call stores wanted, or a random
// number if that is nil. Later it is an error to want another.
func (s *Store) Seed(ctx context.Context, wanted *uint64) (uint64, error) {
	fresh := rand.Uint64()
	if wanted != nil {
		fresh = *wanted
	}
	text, err := s.SetOnce(ctx, seedSetting, strconv.FormatUint(fresh, 10))
	if err != nil {
		return 0, err
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("reading the world's seed: %w", err)
	}
	if wanted != nil && *wanted != seed {
		home := "--data"
		if s.Shared() {
			home = "--db"
		}
		return 0, fmt.Errorf("this world was made with seed %d, not %d; leave out --seed, or start a new world with another %s", seed, *wanted, home)
	}
	return seed, nil
}
