package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/kong"
)

func FuzzAFileIsReadOrRefusedByLineHoweverItIsSaved(f *testing.F) {
	for _, seed := range []string{
		"ssh = 'x'\nprivate = true\nseed = 0x10\nmax-idle = \"30m\"\nproxies = ['a,b', \"c\"]\ndata = 'w' # ours",
		"role = \"Zones\"\nlog.level = 1", "ssh = \"\"\"\nx", "[\"\\u001b[2J\"]", "[[a.b]]\n=", "max-idle = '\u202e'",
	} {
		f.Add(seed)
	}
	var flags struct {
		SSH     string
		Data    string `placeholder:"DIR"`
		Role    string `enum:"all,zones" default:"all"`
		Private bool
		Seed    uint64
		MaxIdle time.Duration
		Proxies []string
	}
	keys, path := kong.Must(&flags).Model.Flags, filepath.Join(f.TempDir(), "undercroft.toml")
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (map[string]entry, error) {
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			return readFile(path, keys)
		}
		entries, err := read(text)
		if err != nil {
			for line := range strings.SplitSeq(err.Error(), "\n") {
				if !strings.HasPrefix(line, path) || strings.ContainsFunc(line, unicode.IsControl) {
					t.Errorf("it is refused with %q", line)
				}
			}
		}
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\ufeff") {
			return
		}
		windows, errWindows := read("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))
		if !reflect.DeepEqual(windows, entries) || (err == nil) != (errWindows == nil) {
			t.Errorf("it gives %v (%v), and saved on Windows %v (%v)", entries, err, windows, errWindows)
		}
	})
}
