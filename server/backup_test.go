package server

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/store"
)

// keptWorld is a data directory with its store open, as a running server has it.
type keptWorld struct {
	dir   string
	store *store.Store
}

func openWorld(t *testing.T, dir string, names ...string) keptWorld {
	t.Helper()
	_, err := hostkeys.Ensure(filepath.Join(dir, hostKeyFile))
	noError(t, err)
	s, err := store.Open(t.Context(), dir)
	noError(t, err)
	t.Cleanup(func() { s.Close() })
	w := keptWorld{dir, s}
	for _, name := range names {
		noError(t, w.add(t.Context(), name))
	}
	return w
}

func (w keptWorld) add(ctx context.Context, name string) error {
	_, err := w.store.CreateCharacter(ctx, store.NewCharacter{Name: name, Skeleton: name})
	return err
}

func (w keptWorld) has(t *testing.T, name string) bool {
	t.Helper()
	taken, err := w.store.SkeletonTaken(t.Context(), name)
	noError(t, err)
	return taken
}

func (w keptWorld) backup(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "world.backup")
	noError(t, Backup(t.Context(), w.dir, file))
	return file
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oneLineSaying(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %q, want one line with %q", fmt.Sprint(err), want)
	}
}

// filesIn maps each name in dir to its contents, which are empty for a folder.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	noError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		var data []byte
		if !entry.IsDir() {
			data, err = os.ReadFile(filepath.Join(dir, entry.Name()))
			noError(t, err)
		}
		files[entry.Name()] = string(data)
	}
	return files
}

func TestRestoreBringsBackTheWorldItsKeyAndItsAdmins(t *testing.T) {
	w := openWorld(t, t.TempDir(), "ada")
	seed, err := w.store.Seed(t.Context(), nil)
	noError(t, err)
	noError(t, os.WriteFile(filepath.Join(w.dir, adminsFile), []byte("# nobody yet\n"), 0o600))
	file := w.backup(t)

	if left := filesIn(t, filepath.Dir(file)); len(left) != 1 {
		t.Errorf("the backup left %v", slices.Sorted(maps.Keys(left)))
	}
	info, err := os.Stat(file)
	noError(t, err)
	if info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the backup has mode %v", info.Mode())
	}

	dir := filepath.Join(t.TempDir(), "new", "data")
	if replaced, err := Restore(t.Context(), dir, file); err != nil || replaced != "" {
		t.Fatalf("Restore = %q, %v", replaced, err)
	}
	noError(t, w.store.Close())
	before, after := filesIn(t, w.dir), filesIn(t, dir)
	for _, name := range []string{hostKeyFile, adminsFile} {
		if after[name] != before[name] {
			t.Errorf("%s changed", name)
		}
	}
	restored := openWorld(t, dir)
	if got, err := restored.store.Seed(t.Context(), nil); got != seed || !restored.has(t, "ada") {
		t.Errorf("seed %d (%v), want %d, and ada", got, err, seed)
	}
}

func TestBackupOfABusyWorldIsOneMoment(t *testing.T) {
	w := openWorld(t, t.TempDir(), "0")
	playing, stop := context.WithCancel(t.Context())
	var players sync.WaitGroup
	players.Go(func() {
		for i := 1; i < 5000 && playing.Err() == nil; i++ {
			if err := w.add(t.Context(), fmt.Sprint(i)); err != nil {
				t.Errorf("a write failed during the backup: %v", err)
			}
		}
	})
	file := w.backup(t)
	stop()
	players.Wait()

	dir := t.TempDir()
	_, err := Restore(t.Context(), dir, file)
	noError(t, err)
	restored := openWorld(t, dir)
	n, err := restored.store.CountCharacters(t.Context())
	noError(t, err)
	for i := range max(n, 1) {
		if !restored.has(t, fmt.Sprint(i)) {
			t.Fatalf("of %d characters made in order, number %d is missing", n, i)
		}
	}
}

func TestBackupRefusalsLeaveNothingBehind(t *testing.T) {
	w, out := openWorld(t, t.TempDir()), t.TempDir()
	taken := filepath.Join(out, "taken")
	noError(t, os.WriteFile(taken, []byte("precious"), 0o600))

	oneLineSaying(t, Backup(t.Context(), w.dir, taken), "already exists")
	oneLineSaying(t, Backup(t.Context(), w.dir, filepath.Join(out, "missing", "b")), "cannot write")
	oneLineSaying(t, Backup(t.Context(), out, filepath.Join(out, "b")), "there is no world")
	oneLineSaying(t, Backup(t.Context(), "", filepath.Join(out, "b")), "--data")
	if err := publishFile(filepath.Join(w.dir, hostKeyFile), taken); !errors.Is(err, os.ErrExist) {
		t.Errorf("publishing over a file that appeared meanwhile: %v", err)
	}
	noError(t, os.Remove(filepath.Join(w.dir, hostKeyFile)))
	oneLineSaying(t, Backup(t.Context(), w.dir, filepath.Join(out, "b")), hostKeyFile)

	if left := filesIn(t, out); !maps.Equal(left, map[string]string{"taken": "precious"}) {
		t.Errorf("left %v", slices.Sorted(maps.Keys(left)))
	}
}

func TestRestoreWaitsForTheServerAndKeepsTheFormerWorld(t *testing.T) {
	file := openWorld(t, t.TempDir(), "ada").backup(t)
	running := openWorld(t, t.TempDir(), "bob")
	if _, err := Restore(t.Context(), running.dir, file); !errors.Is(err, store.ErrInUse) {
		t.Fatalf("restoring under a running server: %v", err)
	}

	// The files as a crash leaves them, with bob only in the database's log.
	dir := t.TempDir()
	former := map[string]string{}
	for _, name := range []string{hostKeyFile, store.File, store.File + "-wal"} {
		data, err := os.ReadFile(filepath.Join(running.dir, name))
		noError(t, err)
		noError(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
		former[name] = string(data)
	}
	noError(t, os.WriteFile(filepath.Join(dir, adminsFile), []byte("# mine\n"), 0o600))

	replaced, err := Restore(t.Context(), dir, file)
	noError(t, err)
	if !maps.Equal(filesIn(t, replaced), former) {
		t.Errorf("%s does not hold exactly the former files", replaced)
	}
	if filesIn(t, dir)[adminsFile] != "# mine\n" {
		t.Error("a backup with no admins file removed the one that was there")
	}
	if now := openWorld(t, dir); !now.has(t, "ada") || now.has(t, "bob") {
		t.Error("the directory does not hold the backup's world")
	}
	if !openWorld(t, replaced).has(t, "bob") {
		t.Error("the former world lost its last writes")
	}
}

// archiveOf packs names and contents, given in turn.
func archiveOf(t *testing.T, entries ...string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	for entry := range slices.Chunk(entries, 2) {
		noError(t, archive.WriteHeader(&tar.Header{Name: entry[0], Size: int64(len(entry[1]))}))
		_, err := archive.Write([]byte(entry[1]))
		noError(t, err)
	}
	noError(t, errors.Join(archive.Close(), zipped.Close()))
	return out.Bytes()
}

func TestRestoreOfABadBackupChangesNothing(t *testing.T) {
	w := openWorld(t, t.TempDir(), "ada")
	good, err := os.ReadFile(w.backup(t))
	noError(t, err)
	noError(t, w.store.Close())
	before := filesIn(t, w.dir)
	const mark = backupMark + "1"
	key, db := before[hostKeyFile], before[store.File]
	badSum := slices.Clone(good)
	badSum[len(badSum)-6] ^= 1

	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":           {nil, "not an Undercroft backup"},
		"a bare database": {[]byte(db), "not an Undercroft backup"},
		"another archive": {archiveOf(t, "notes", "hello"), "not an Undercroft backup"},
		"newer":           {archiveOf(t, backupMark+"2", ""), "newer Undercroft"},
		"cut short":       {good[:len(good)*3/4], "damaged or cut short"},
		"wrong checksum":  {badSum, "damaged or cut short"},
		"a stray path":    {archiveOf(t, mark, "", "../admins", "x"), `holds "../admins"`},
		"no key":          {archiveOf(t, mark, "", store.File, db), "host key"},
		"bad key":         {archiveOf(t, mark, "", hostKeyFile, "x", store.File, db), "host key"},
		"no database":     {archiveOf(t, mark, "", hostKeyFile, key), "database is missing"},
		"empty database":  {archiveOf(t, mark, "", hostKeyFile, key, store.File, ""), "not an Undercroft database"},
		"half a database": {archiveOf(t, mark, "", hostKeyFile, key, store.File, db[:len(db)/2]), "database is damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "backup")
			noError(t, os.WriteFile(file, c.data, 0o600))
			_, err := Restore(t.Context(), w.dir, file)
			oneLineSaying(t, err, c.want)
			if !maps.Equal(filesIn(t, w.dir), before) {
				t.Error("the data directory changed")
			}
		})
	}
}
