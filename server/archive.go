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

	"example.com/undercroft/server/internal/store"
)

// A backup is a gzipped tar file, so that common tools can look inside and one
// checksum covers all of it. Its first entry is empty, and is named for the
// format's version. The others are files of the data directory.
const (
	backupMark    = "undercroft-backup-v"
	backupVersion = 1
)

// backedUp lists the files of a backup. Only the admins file may be missing. The
// database is last, so that a world is never put in place without its host key.
var backedUp = []string{hostKeyFile, adminsFile, store.File}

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

func damagedBackup(cause error) error {
	return fmt.Errorf("it is damaged or cut short (%w); use another copy", cause)
}

// unpackBackup hands each file of a backup to take. What it has handed over is
// known to be sound only once it returns nil.
func unpackBackup(ctx context.Context, source io.Reader, take func(name string, r io.Reader) error) error {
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
			_, err = io.Copy(io.Discard, zipped)
			if err == nil { // the checksum is at the very end
				return nil
			}
		}
		if err != nil {
			return damagedBackup(err)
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
