package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

func FuzzASecretIsOneLineHoweverItIsSavedAndIsNeverQuoted(f *testing.F) {
	for _, seed := range []string{"postgres://u:hunter2@db/w\n", "# ours\n\n \"nats://hunter2@a\" \n", "hunter2\nhunter2", "''", "hunter2\x00"} {
		f.Add(seed)
	}
	path := filepath.Join(f.TempDir(), "secret")
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (string, error) {
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			return readSecret(path)
		}
		secret, err := read(text)
		if err != nil && strings.Contains(err.Error(), "hunter2") || err == nil && (secret == "" || strings.ContainsAny(secret, "\r\n")) {
			t.Errorf("it gives %q (%v)", secret, err)
		}
		if err != nil || !utf8.ValidString(text) || strings.Contains(text, "\ufeff") {
			return
		}
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n")) // the text is valid
		if windows, err := read(wide); windows != secret {
			t.Errorf("it gives %q, and saved on Windows %q (%v)", secret, windows, err)
		}
	})
}
