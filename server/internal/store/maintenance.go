package store

import (
	"context"
	"database/sql"
	"errors"
)

// Maintenance says whether the server is closed to players, and why.
func (s *Store) Maintenance(ctx context.Context) (on bool, reason string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = 'maintenance'`).Scan(&reason)
	if errors.Is(err, sql.ErrNoRows) {
		return false, "", nil
	}
	return err == nil, reason, err
}

// SetMaintenance closes the server to players, or opens it again.
func (s *Store) SetMaintenance(ctx context.Context, on bool, reason string) error {
	if !on {
		return s.writer.exec(ctx, `DELETE FROM settings WHERE name = 'maintenance'`)
	}
	return s.writer.do(ctx, func(tx *tx) error { return tx.setSetting("maintenance", reason) })
}
