package server

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"example.com/undercroft/hostkeys"
)

// testdata/format1.backup stands for the backups that are out there: never write
// it anew. No key is ever committed, so its host key was struck out, and the
// test puts a new one in that place.
func TestABackupOfTheFirstFormatRestoresWhole(t *testing.T) {
	scratch := t.TempDir()
	key, err := hostkeys.Ensure(filepath.Join(scratch, hostKeyFile))
	noError(t, err)
	entries := []string{"undercroft-backup-v1", ""}
	sample, err := os.Open("testdata/format1.backup")
	noError(t, err)
	defer sample.Close()
	noError(t, unpackBackup(t.Context(), sample, func(name string, r io.Reader) error {
		data, err := io.ReadAll(r)
		if name == hostKeyFile {
			data = []byte(filesIn(t, scratch)[hostKeyFile])
		}
		entries = append(entries, name, string(data))
		return err
	}))
	file, dir := filepath.Join(scratch, "backup"), t.TempDir()
	noError(t, os.WriteFile(file, archiveOf(t, entries...), 0o600))

	_, err = Restore(t.Context(), dir, file)
	noError(t, err)
	restored, err := hostkeys.Load(filepath.Join(dir, hostKeyFile))
	noError(t, err)
	if admins := filesIn(t, dir)[adminsFile]; restored.Fingerprint() != key.Fingerprint() || admins != "# nobody yet\n" {
		t.Errorf("got the key %s and the admins %q", restored.Fingerprint(), admins)
	}
	w := openWorld(t, dir)
	if seed, err := w.store.Seed(t.Context(), nil); seed != 7 {
		t.Errorf("got the seed %d (%v), want 7", seed, err)
	}
	for _, name := range []string{"ada", "bea", "gus"} {
		if !w.has(t, name) {
			t.Errorf("%s is missing", name)
		}
	}
}
