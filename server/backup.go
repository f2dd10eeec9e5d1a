package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/store"
)

// Backup writes the world in dataDir to a new file: the database as of one
// moment, the host key, and the admins file if there is one. A server may be
// running. The file appears whole or not at all, and only its owner can read it.
func Backup(ctx context.Context, dataDir, file string) error {
	if err := checkSource(ctx, dataDir); err != nil {
		return err
	}
	if err := checkVacant(file); err != nil {
		return err
	}
	// Beside the backup, because the server's own disk may be the one that is full.
	stage, err := os.MkdirTemp(filepath.Dir(file), ".undercroft-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, withoutPath(err))
	}
	defer os.RemoveAll(stage)

	if err := stageWorld(ctx, dataDir, stage); err != nil {
		return err
	}
	draft := filepath.Join(stage, "draft")
	err = writeNew(draft, func(w io.Writer) error { return packBackup(ctx, w, stage) })
	if err == nil {
		err = publishFile(draft, file)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, withoutPath(err))
	}
	return nil
}

// BackupTo is Backup to a stream. It works in the system's temporary directory,
// and writes nothing until it has a sound copy of the world there.
func BackupTo(ctx context.Context, dataDir string, w io.Writer) error {
	if err := checkSource(ctx, dataDir); err != nil {
		return err
	}
	stage, err := os.MkdirTemp("", "undercroft-backup-*")
	if err != nil {
		return fmt.Errorf("cannot make a working copy: %w; name another place in TMPDIR", err)
	}
	defer os.RemoveAll(stage)
	if err := stageWorld(ctx, dataDir, stage); err != nil {
		return err
	}
	if err := packBackup(ctx, w, stage); err != nil {
		return fmt.Errorf("cannot write the backup: %w", withoutPath(err))
	}
	return nil
}

// checkSource refuses a directory whose SQLite file is not its world.
func checkSource(ctx context.Context, dataDir string) error {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return err
	}
	found, _, err := findWorld(ctx, dataDir, "")
	if err == nil && !found.world.HasTables {
		return noWorld(dataDir)
	}
	return err
}

// stageWorld copies the files of a backup from dataDir to stage, and checks them.
func stageWorld(ctx context.Context, dataDir, stage string) error {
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
	if err := checkWorld(ctx, stage); err != nil {
		return fmt.Errorf("cannot back up %s: %w", dataDir, err)
	}
	return nil
}

// checkWorld proves that a server could start from the files in stage.
func checkWorld(ctx context.Context, stage string) error {
	if _, err := hostkeys.Load(filepath.Join(stage, hostKeyFile)); err != nil {
		return errors.New("the host key is missing or is not an Ed25519 private key")
	}
	if !fileExists(filepath.Join(stage, store.File)) {
		return errors.New("the database is missing")
	}
	return store.CheckSnapshot(ctx, filepath.Join(stage, store.File))
}

func checkVacant(file string) error {
	if fileExists(file) {
		return fmt.Errorf("%s already exists, and a backup never replaces a file; give a new name", file)
	}
	return nil
}
