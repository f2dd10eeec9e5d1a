package content

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"
)

func asUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = least + "# é 🕯\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, saved := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            windows,
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":        asUTF16("\ufeff"+windows, binary.LittleEndian),
		"UTF-16BE":        asUTF16("\ufeff"+clean, binary.BigEndian),
		"bare UTF-16LE":   asUTF16(clean, binary.LittleEndian),
		"bare UTF-16BE":   asUTF16(clean, binary.BigEndian),
	} {
		got, err := Read(fstest.MapFS{"a.toml": {Data: []byte(saved)}})
		if err != nil || !maps.Equal(got, Sources{"a.toml": clean}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestOnlyThePacksOwnFilesAreRead(t *testing.T) {
	want := []string{"B.TOML", "a.toml", "deep/er/c.toml"}
	files := fstest.MapFS{}
	for _, name := range append([]string{
		"a.toml~", "a.toml.bak", "a.bak.toml", "#a.toml#", ".#a.toml", ".a.toml.swp", "._a.toml", "~$a.toml",
		".git/x.toml", "deep.bak/x.toml", "README.md",
	}, want...) {
		files[name] = &fstest.MapFile{}
	}
	if got, err := Read(files); err != nil || !slices.Equal(got.names(), want) {
		t.Errorf("got %v, %v", got.names(), err)
	}
}

func TestPipeIsNotOpened(t *testing.T) {
	_, err := Read(fstest.MapFS{"pipe.toml": {Mode: fs.ModeNamedPipe}, "other": {Mode: fs.ModeNamedPipe}})
	wantLines(t, err, "pipe.toml: this is not an ordinary file")
}

func TestLinksAreFollowedButNotForEver(t *testing.T) {
	dir := t.TempDir()
	link := func(name, target string) {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skipf("no links here: %v", err)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, ".real"), []byte(least), 0o600); err != nil {
		t.Fatal(err)
	}
	link("base.toml", ".real")
	if _, err := loadFS(os.DirFS(dir)); err != nil {
		t.Errorf("through a link: %v", err)
	}

	link("gone.toml", "nowhere")
	link("self.toml", "self.toml")
	_, err := loadFS(os.DirFS(dir))
	wantLines(t, err, "gone.toml: this cannot be read", "self.toml: this cannot be read")

	link("loop", ".")
	_, err = loadFS(os.DirFS(dir))
	wantLines(t, err, "loop/loop/…a link that leads round in a circle")
}

func TestReadingStopsAtTheLimits(t *testing.T) {
	_, err := Read(fstest.MapFS{"big.toml": {Data: make([]byte, maxRawBytes+1)}})
	wantLines(t, err, "the pack is larger than")

	crowd := fstest.MapFS{}
	for i := range maxEntries + 1 {
		crowd[fmt.Sprint(i, ".jpg")] = &fstest.MapFile{}
	}
	_, err = Read(crowd)
	wantLines(t, err, "the directory holds more than 5000 entries")
}

func loadFS(fsys fs.FS) (*Pack, error) {
	sources, err := Read(fsys)
	if err != nil {
		return nil, err
	}
	return sources.Load()
}
