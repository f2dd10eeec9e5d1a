package server

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/store"
)

// A backup is a gzipped tar file, so that common tools can look inside and one
// checksum covers all of it. Its first entry is empty, and is named for the
// format's version. The others are files of the data directory.
const (
	backupMark    = "undercroft-backup-v"
	backupVersion = 1

	adminsFile = "admins" // in the data directory
)

// backedUp lists the files of a backup. Only the admins file may be missing. The
// database is last, so that a world is never put in place without its host key.
var backedUp = []string{hostKeyFile, adminsFile, store.File}

// Backup writes the world in dataDir to a new file: the database as of one
// moment, the host key, and the admins file if there is one. A server may be
// running. The file appears whole or not at all, and only its owner can read it.
func Backup(ctx context.Context, dataDir, file string) error {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return err
	}
	if err := vacant(file); err != nil {
		return err
	}
	// Beside the backup, because the server's own disk may be the one that is full.
	stage, err := os.MkdirTemp(filepath.Dir(file), ".undercroft-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, withoutPath(err))
	}
	defer os.RemoveAll(stage)

	if err := gatherWorld(ctx, dataDir, stage); err != nil {
		return err
	}
	if err := checkWorld(ctx, stage); err != nil {
		return fmt.Errorf("cannot back up %s: %w", dataDir, err)
	}
	draft := filepath.Join(stage, "draft")
	err = writeNew(draft, func(w io.Writer) error { return packBackup(ctx, w, stage) })
	if err == nil {
		err = publish(draft, file)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, withoutPath(err))
	}
	return nil
}

// Restore makes the world in a backup the world of dataDir, which is made if need
// be. It changes no file until the whole backup has been checked, and is refused
// while a server runs there. What it replaces is moved to a new folder, whose
// path it returns; the path is empty if nothing was replaced.
func Restore(ctx context.Context, dataDir, file string) (replaced string, err error) {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return "", err
	}
	// A first reading, so that a wrong file does not even leave a directory behind.
	if err := unpackBackup(ctx, file, func(string, io.Reader) error { return nil }); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, withoutPath(err))
	}
	if err := prepareData(dataDir); err != nil {
		return "", err
	}
	lock, err := store.Lock(dataDir)
	if err != nil {
		return "", err
	}
	defer lock.Close()

	stage, err := os.MkdirTemp(dataDir, ".restore-*")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)
	err = unpackBackup(ctx, file, func(name string, r io.Reader) error { return copyNew(filepath.Join(stage, name), r) })
	if err == nil {
		err = checkWorld(ctx, stage)
	}
	if err == nil {
		replaced, err = swapWorld(dataDir, stage)
	}
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, err)
	}
	return replaced, nil
}

// gatherWorld copies the files of a backup from dataDir to stage.
func gatherWorld(ctx context.Context, dataDir, stage string) error {
	if err := store.Snapshot(ctx, dataDir, filepath.Join(stage, store.File)); err != nil {
		return err
	}
	for _, name := range []string{hostKeyFile, adminsFile} {
		source, err := os.Open(filepath.Join(dataDir, name))
		if name == adminsFile && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			err = errors.Join(copyNew(filepath.Join(stage, name), source), source.Close())
		}
		if err != nil {
			return fmt.Errorf("cannot back up %s: %w", filepath.Join(dataDir, name), withoutPath(err))
		}
	}
	return nil
}

// checkWorld proves that a server could start from the files in stage.
func checkWorld(ctx context.Context, stage string) error {
	if _, err := hostkeys.Load(filepath.Join(stage, hostKeyFile)); err != nil {
		return errors.New("the host key is missing or is not an Ed25519 private key")
	}
	if !present(filepath.Join(stage, store.File)) {
		return errors.New("the database is missing")
	}
	return store.CheckSnapshot(ctx, filepath.Join(stage, store.File))
}

func packBackup(ctx context.Context, w io.Writer, stage string) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	now := time.Now().Truncate(time.Second)
	if err := archive.WriteHeader(&tar.Header{Name: backupMark + strconv.Itoa(backupVersion), Mode: 0o600, ModTime: now}); err != nil {
		return err
	}
	for _, name := range backedUp {
		source, err := os.Open(filepath.Join(stage, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		info, err := source.Stat()
		if err == nil {
			err = archive.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: 0o600, ModTime: now})
		}
		if err == nil {
			_, err = io.Copy(archive, source)
		}
		if err := errors.Join(err, source.Close(), ctx.Err()); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

var errNotBackup = errors.New("it is not an Undercroft backup; give a file that `undercroft backup` wrote")

// unpackBackup hands each file of a backup to take. What it has handed over is
// known to be sound only once it returns nil.
func unpackBackup(ctx context.Context, file string, take func(name string, r io.Reader) error) error {
	source, err := os.Open(file)
	if err != nil {
		return err
	}
	defer source.Close()
	zipped, err := gzip.NewReader(source)
	if err != nil {
		return errNotBackup
	}
	archive := tar.NewReader(zipped)
	if err := readBackupMark(archive); err != nil {
		return err
	}
	for ctx.Err() == nil {
		entry, err := archive.Next()
		if errors.Is(err, io.EOF) {
			if _, err = io.Copy(io.Discard, zipped); err == nil { // the checksum is at the very end
				return nil
			}
		}
		if err != nil {
			return fmt.Errorf("it is damaged or cut short (%w); use another copy", err)
		}
		if entry.Typeflag != tar.TypeReg || !slices.Contains(backedUp, entry.Name) {
			return fmt.Errorf("it holds %q, which no backup does; use another copy", entry.Name)
		}
		if err := take(entry.Name, archive); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func readBackupMark(archive *tar.Reader) error {
	mark, err := archive.Next()
	if err != nil {
		return errNotBackup
	}
	digits, marked := strings.CutPrefix(mark.Name, backupMark)
	version, err := strconv.Atoi(digits)
	if !marked || err != nil {
		return errNotBackup
	}
	if version > backupVersion {
		return fmt.Errorf("it was written by a newer Undercroft (format %d, and this one reads up to %d); upgrade Undercroft", version, backupVersion)
	}
	return nil
}

// swapWorld moves the staged files into dataDir, and those that they replace into
// a new folder there. If one move fails, it undoes the others.
func swapWorld(dataDir, stage string) (replaced string, err error) {
	incoming := slices.DeleteFunc(slices.Clone(backedUp), func(name string) bool { return !present(filepath.Join(stage, name)) })
	// The database's log leaves before it does: SQLite deletes a log that it finds alone.
	outgoing := slices.Concat(store.Files(), incoming[:len(incoming)-1])
	slices.Reverse(outgoing)
	outgoing = slices.DeleteFunc(outgoing, func(name string) bool { return !present(filepath.Join(dataDir, name)) })
	if len(outgoing) > 0 {
		if replaced, err = os.MkdirTemp(dataDir, time.Now().Format("replaced-2006-01-02-")); err != nil {
			return "", err
		}
	}

	type move struct{ from, to string }
	var moves []move
	for _, name := range outgoing {
		moves = append(moves, move{filepath.Join(dataDir, name), filepath.Join(replaced, name)})
	}
	for _, name := range incoming {
		moves = append(moves, move{filepath.Join(stage, name), filepath.Join(dataDir, name)})
	}
	for i, m := range moves {
		if err := os.Rename(m.from, m.to); err != nil {
			for _, done := range slices.Backward(moves[:i]) {
				if os.Rename(done.to, done.from) != nil {
					return "", fmt.Errorf("%w; look for the former world's files in %s", err, replaced)
				}
			}
			return "", err
		}
	}
	syncDir(replaced)
	syncDir(dataDir)
	return replaced, nil
}

// publish gives a finished draft its name, unless a file has that name.
func publish(draft, file string) error {
	// Unlike a rename, a link loses to a file that got there first. The rename
	// is for file systems that have no links.
	if os.Link(draft, file) != nil {
		if present(file) {
			return fs.ErrExist
		}
		if err := os.Rename(draft, file); err != nil {
			return err
		}
	}
	syncDir(filepath.Dir(file))
	return nil
}

func vacant(file string) error {
	if present(file) {
		return fmt.Errorf("%s already exists, and a backup never replaces a file; give a new name", file)
	}
	return nil
}

func present(path string) bool {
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
