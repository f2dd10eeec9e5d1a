package store

import (
	"context"
	"fmt"
	"path/filepath"
)

// Snapshot writes the database in dir, as of one moment, to a new file. A server
// may be running there, and is not held up.
func Snapshot(ctx context.Context, dir, file string) error {
	path := filepath.Join(dir, File)
	file, err := filepath.Abs(file) // or SQLite might read it as a URL
	if err != nil {
		return err
	}
	db, err := connect(path, readerOptions, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, file); err != nil {
		return fmt.Errorf("cannot copy the database %s: %w", path, err)
	}
	return nil
}

// CheckSnapshot reads through a file that Snapshot wrote, and returns an error
// unless it holds a world that this release can open.
func CheckSnapshot(ctx context.Context, file string) error {
	version, err := inspect(ctx, file)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err != nil {
		return fmt.Errorf("the database %w", err)
	}
	return nil
}
