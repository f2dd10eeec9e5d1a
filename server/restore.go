package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/undercroft/server/internal/store"
)

// Restored says what a restore did.
type Restored struct {
	// Replaced is the new folder that holds the former files. It is empty if there were none.
	Replaced string
	// AccessChanges has a sentence for each ban, mute, revocation and role that
	// differs in the backup, and so for everyone whom it lets back in.
	AccessChanges []string
}

// Restore makes the world in a backup the world of dataDir, which is made if need
// be. It changes no file until the whole backup has been checked, and is refused
// while a server runs there, or if the directory's world is in PostgreSQL. What it
// replaces is moved to a new folder, whose path it returns; the path is empty if
// nothing was replaced.
func Restore(ctx context.Context, dataDir, file string) (replaced string, err error) {
	source, err := os.Open(file)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, withoutPath(err))
	}
	defer source.Close()
	restored, err := RestoreFrom(ctx, dataDir, source)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, err)
	}
	return restored.Replaced, nil
}

// RestoreFrom is Restore from a stream, with a fuller account.
func RestoreFrom(ctx context.Context, dataDir string, backup io.Reader) (Restored, error) {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return Restored{}, err
	}
	former, err := readMarker(dataDir)
	if err != nil {
		return Restored{}, err
	}
	if former.Postgres != "" {
		return Restored{}, &movedError{dir: dataDir, postgres: former.Postgres}
	}
	if !fileExists(dataDir) {
		defer os.Remove(dataDir) // which works only if a failure has left it empty
	}
	if err := prepareData(dataDir); err != nil {
		return Restored{}, err
	}
	stage, err := os.MkdirTemp(dataDir, ".restore-*")
	if err != nil {
		return Restored{}, err
	}
	defer os.RemoveAll(stage)
	if err := stageBackup(ctx, backup, stage); err != nil {
		return Restored{}, err
	}

	lock, err := store.Lock(dataDir)
	if err != nil {
		return Restored{}, err
	}
	defer lock.Close()
	changes := accessChanges(ctx, dataDir, stage)
	if err := ctx.Err(); err != nil {
		return Restored{}, err
	}
	replaced, err := swapWorld(dataDir, stage)
	if err != nil {
		return Restored{}, err
	}
	return Restored{Replaced: replaced, AccessChanges: changes}, nil
}

// stageBackup unpacks and checks a backup, and adds the marker of its world.
func stageBackup(ctx context.Context, backup io.Reader, stage string) error {
	err := unpackBackup(ctx, backup, func(name string, r io.Reader) error {
		err := copyNew(filepath.Join(stage, name), r)
		if _, onDisk := errors.AsType[*fs.PathError](err); err != nil && !onDisk {
			return damagedBackup(err)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := checkWorld(ctx, stage); err != nil {
		return err
	}
	world, err := store.Peek(ctx, stage)
	if err != nil {
		return err
	}
	return marker{ID: world.ID, Seed: world.Seed}.write(stage)
}

// swapWorld moves the staged files into dataDir, and those that they replace into
// a new folder there. If one move fails, it undoes the others.
func swapWorld(dataDir, stage string) (replaced string, err error) {
	incoming := slices.DeleteFunc(slices.Clone(backedUp), func(name string) bool { return !fileExists(filepath.Join(stage, name)) })
	// The database's log leaves before it does: SQLite deletes a log that it finds alone.
	outgoing := slices.Concat(store.Files(), incoming[:len(incoming)-1])
	slices.Reverse(outgoing)
	outgoing = slices.DeleteFunc(outgoing, func(name string) bool { return !fileExists(filepath.Join(dataDir, name)) })
	if len(outgoing) > 0 {
		replaced, err = os.MkdirTemp(dataDir, time.Now().Format("replaced-2006-01-02-"))
		if err != nil {
			return "", err
		}
	}

	type move struct{ from, to string }
	var moves []move
	for _, name := range outgoing {
		moves = append(moves, move{filepath.Join(dataDir, name), filepath.Join(replaced, name)})
	}
	// The former marker stays to the last, so that a crash half way is not taken for a new directory.
	for _, name := range append(incoming, markerFile) {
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
