package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// LockFile is never removed: two processes could then lock two files of one name.
const LockFile = "undercroft.lock"

// ErrInUse means that a server is running on the data directory.
var ErrInUse = errors.New("another Undercroft server is using the data directory")

// Lock keeps servers out of dir until the result is closed. The operating system
// holds the lock, so it ends with the process, however that ends.
func Lock(dir string) (io.Closer, error) {
	file, err := os.OpenFile(filepath.Join(dir, LockFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data directory: %w", err)
	}
	switch err := tryLock(file); {
	case err == nil:
		return file, nil
	case errors.Is(err, errLockHeld):
		file.Close()
		return nil, fmt.Errorf("%w %s; stop it, or choose another directory with --data", ErrInUse, dir)
	default:
		file.Close()
		return nil, fmt.Errorf("cannot lock the data directory %s: %w", dir, err)
	}
}
