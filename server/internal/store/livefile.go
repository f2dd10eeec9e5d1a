package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"
)

// sqliteMagic is how every SQLite database begins.
const sqliteMagic = "SQLite format 3\x00"

// liveFile is the file of an open SQLite database. SQLite answers from its cache
// and writes to the file that it once opened, so it does not notice by itself
// when that is deleted, replaced or written over.
type liveFile struct {
	path string
	// handle is closed after every connection, because closing any descriptor of
	// a file drops all of the process's locks on it.
	handle        *os.File
	database, wal fs.FileInfo  // as they were opened
	size          atomic.Int64 // when last seen; it never falls by itself
}

func openLiveFile(path string) (f *liveFile, err error) {
	f = &liveFile{path: path}
	f.wal, err = os.Stat(path + "-wal")
	if err != nil {
		return nil, err
	}
	f.database, err = os.Stat(path)
	if err != nil {
		return nil, err
	}
	f.size.Store(f.database.Size())
	f.handle, err = os.Open(path)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// moved reports whether the file that was opened has lost its name.
func moved(path string, opened fs.FileInfo) bool {
	now, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, opened)
}

// check looks at the outside of the file.
func (f *liveFile) check() error {
	if moved(f.path, f.database) {
		return fmt.Errorf("%s has been deleted or replaced; stop the server with SIGTERM, and it writes the world to a new file", f.path)
	}
	if moved(f.path+"-wal", f.wal) {
		return fmt.Errorf("%s-wal has been deleted or replaced, and a crash would lose the latest saves; restart the server with SIGTERM", f.path)
	}
	before := f.size.Load()
	info, err := f.handle.Stat()
	if err != nil {
		return err
	}
	if info.Size() < before {
		return withRemedy(f.path, fmt.Errorf("%w (it has been cut short)", errDamaged))
	}
	f.size.CompareAndSwap(before, info.Size())
	magic := make([]byte, len(sqliteMagic))
	if _, err := f.handle.ReadAt(magic, 0); err != nil {
		return withRemedy(f.path, diagnose(err))
	}
	if string(magic) != sqliteMagic {
		return withRemedy(f.path, fmt.Errorf("%w (it has been written over)", errDamaged))
	}
	return nil
}

// checkpoint brings the file up to date with its log, which would hide damage to it.
func (f *liveFile) checkpoint(ctx context.Context) error {
	db, err := connect(f.path, writerOptions, 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
	return errors.Join(err, db.Close())
}

// checkIntegrity reads every page, on a connection that has cached none. It leaves
// alone a file that fails check, which may be somebody else's.
func (f *liveFile) checkIntegrity(ctx context.Context, worldID string) error {
	if err := f.check(); err != nil {
		return err
	}
	if _, err := inspect(ctx, f.path); err != nil {
		return withRemedy(f.path, err)
	}
	world, err := Peek(ctx, filepath.Dir(f.path))
	if err == nil && world.ID != worldID {
		return errOtherWorld
	}
	return err
}

// rescue copies the world out of a file that has lost its name, and so would be
// gone once the last connection to it closed. The error says where it went.
func (f *liveFile) rescue(writing *sql.DB) error {
	if !moved(f.path, f.database) {
		return nil
	}
	ctx := context.Background()
	dir, err := filepath.Abs(filepath.Dir(f.path))
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	var target *os.File
	if err == nil {
		target, err = os.CreateTemp(dir, time.Now().Format("rescued-2006-01-02-")+"*.db")
	}
	if err == nil {
		target.Close()
		_, err = writing.ExecContext(ctx, `VACUUM INTO $1`, target.Name())
	}
	if err == nil { // or SQLite would apply this world's log to the next file of that name
		_, err = writing.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	if err != nil {
		return fmt.Errorf("%s was deleted or replaced while the server ran, and the world could not be copied: %w", f.path, err)
	}
	return fmt.Errorf("%s was deleted or replaced while the server ran; the world is now in %s, so to go on with it, rename that to %s", f.path, target.Name(), File)
}
