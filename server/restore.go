package server

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/undercroft/server/internal/store"
)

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
