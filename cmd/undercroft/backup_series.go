package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/undercroft/server"
)

// seriesLayout names the backups of a series, so that they sort by age.
const seriesLayout = "undercroft-2006-01-02T150405Z.tar.gz"

// addToSeries writes a backup into dir, and deletes older ones beyond keep. None is
// deleted unless the new one has been restored on trial.
func addToSeries(ctx context.Context, data, dir string, keep int, now time.Time) (file string, deleted int, err error) {
	if keep < 1 {
		return "", 0, fmt.Errorf("--keep is %d; give how many backups to keep, 1 or more", keep)
	}
	older, err := listSeries(dir)
	if err != nil {
		return "", 0, fmt.Errorf("with --keep, name a directory for the backups: %w", err)
	}
	file = filepath.Join(dir, now.UTC().Format(seriesLayout))
	if err := server.Backup(ctx, data, file); err != nil {
		return "", 0, err
	}
	if err := tryRestoring(ctx, file); err != nil {
		return "", 0, errors.Join(fmt.Errorf("the new backup failed its check, so the older ones stay: %w", err), os.Remove(file))
	}
	surplus := older[:max(0, len(older)+1-keep)]
	for _, old := range surplus {
		if err := os.Remove(old); err != nil {
			return "", 0, fmt.Errorf("wrote %s, but cannot delete an older backup: %w", file, err)
		}
	}
	return file, len(surplus), nil
}

// listSeries returns the oldest first, and no file that was named by anyone else.
func listSeries(dir string) (files []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if _, err := time.Parse(seriesLayout, entry.Name()); err == nil && entry.Type().IsRegular() {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	slices.Sort(files)
	return files, err
}

// tryRestoring restores a backup beside itself, and leaves nothing behind.
func tryRestoring(ctx context.Context, file string) error {
	trial, err := os.MkdirTemp(filepath.Dir(file), ".undercroft-trial-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(trial)
	_, err = server.Restore(ctx, trial, file)
	return err
}
