package server

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// In the data directory, beside the store's files.
const (
	hostKeyFile = "ssh_host_ed25519_key"
	adminsFile  = "admins"
	markerFile  = "world.json"
	replaysDir  = "replays"
)

// prepareData makes the data directory and proves that it takes writes, so that
// the operator learns otherwise now, and not in the middle of a game.
func prepareData(dir string) error {
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		var probe *os.File
		probe, err = os.CreateTemp(dir, ".probe-*")
		if err == nil {
			err = errors.Join(probe.Close(), os.Remove(probe.Name()))
		}
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to the data directory %s: %w; choose another with --data", dir, withoutPath(err))
}

// publishFile gives a finished draft its name, unless a file has that name.
func publishFile(draft, file string) error {
	// Unlike a rename, a link loses to a file that got there first. The rename
	// is for file systems that have no links.
	if os.Link(draft, file) != nil {
		if fileExists(file) {
			return fs.ErrExist
		}
		if err := os.Rename(draft, file); err != nil {
			return err
		}
	}
	syncDir(filepath.Dir(file))
	return nil
}

// replaceFile gives a private file new contents in one step, unless it has them.
func replaceFile(path string, contents []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, contents) {
		return nil
	}
	draft := filepath.Join(filepath.Dir(path), ".draft-"+rand.Text())
	defer os.Remove(draft)
	if err := copyNew(draft, bytes.NewReader(contents)); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	syncDir(filepath.Dir(path))
	return nil
}

func fileExists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeNew makes a private file, and returns once its contents are on disk.
func writeNew(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := fill(file); err != nil {
		file.Close()
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func copyNew(path string, r io.Reader) error {
	return writeNew(path, func(w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	})
}

// syncDir makes new names outlast a power cut, where the system can.
func syncDir(dir string) {
	if d, err := os.Open(dir); err == nil {
		_ = d.Sync()
		d.Close()
	}
}

// withoutPath drops the name of a file that the caller names better.
func withoutPath(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}
