package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
)

// OpenInMemory makes an empty store that touches no disk, and is gone once closed.
func OpenInMemory(ctx context.Context) (*Store, error) {
	// The connections of one process share a memdb database by its name.
	const memdb = "&vfs=memdb"
	s, err := openSQLite(ctx, "/"+rand.Text(), memdb, io.NopCloser(nil))
	if err != nil {
		return nil, fmt.Errorf("cannot make a database in memory: %w", err)
	}
	return s, nil
}
