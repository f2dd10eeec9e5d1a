package store

import (
	"context"

	"example.com/undercroft/game/wire"
)

// Settings returns what an account has chosen, or ErrNotFound.
func (s *Store) Settings(ctx context.Context, account AccountID) (chosen wire.Settings, err error) {
	d := &chosen.Display
	err = s.readers.QueryRowContext(ctx, `SELECT colours, ascii_only, no_mouse, no_motion, bell, watchable FROM accounts WHERE id = $1`, account).
		Scan(&d.Colours, &d.ASCII, &d.NoMouse, &d.NoMotion, &d.Bell, &chosen.Watchable)
	return chosen, mapNoRows(err)
}

// SetDisplay says how an account wants its terminals used.
func (s *Store) SetDisplay(ctx context.Context, account AccountID, d wire.Display) error {
	return s.writer.exec(ctx, `UPDATE accounts SET colours = $2, ascii_only = $3, no_mouse = $4, no_motion = $5, bell = $6 WHERE id = $1`,
		account, string(d.Colours), d.ASCII, d.NoMouse, d.NoMotion, d.Bell)
}
