package game

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportedPackIsTheDefaultPack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "pack")
	if err := ExportPack(dir); err != nil {
		t.Fatal(err)
	}
	got, err := LoadPack(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	want := DefaultPack()
	if got.Digest() != want.Digest() || !maps.Equal(got.Files(), want.Files()) {
		t.Error("the exported pack differs from the built-in one")
	}
	if got.Title() != "Undercroft" || got.Tagline() == "" || got.Capacity() < 1 {
		t.Errorf("title %q, tagline %q, capacity %d", got.Title(), got.Tagline(), got.Capacity())
	}
}

func TestExportWritesNothingIfOneFileIsInTheWay(t *testing.T) {
	for name := range DefaultPack().Files() {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := ExportPack(dir); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("with %s in the way: %v", name, err)
		}
		entries, _ := os.ReadDir(dir)
		if text, _ := os.ReadFile(path); string(text) != "mine" || len(entries) != 1 {
			t.Errorf("%s holds %.20q, among %d entries", name, text, len(entries))
		}
	}
}

func TestDigestFollowsTheTextAndNotHowItWasSaved(t *testing.T) {
	original := DefaultPack()
	digest := func(edit func(string) string) string {
		files := original.Files()
		for name, text := range files {
			files[name] = edit(text)
		}
		pack, err := PackFromFiles(files)
		if err != nil {
			t.Fatal(err)
		}
		clear(files) // the pack has its own copy
		if len(pack.Files()) != len(original.Files()) {
			t.Error("a pack shares its files with its caller")
		}
		return pack.Digest()
	}
	if digest(func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }) != original.Digest() {
		t.Error("a byte-order mark and CRLF changed the digest")
	}
	if digest(func(text string) string { return text + "\n# edited\n" }) == original.Digest() {
		t.Error("an edit left the digest as it was")
	}
}

func TestBadFilesGiveNoPack(t *testing.T) {
	files := DefaultPack().Files()
	files["zz.toml"] = "\n[creature.nameless_one]\n"
	pack, err := PackFromFiles(files)
	if pack != nil || err == nil || !strings.Contains(err.Error(), "zz.toml:2: creature.nameless_one: name is missing") {
		t.Errorf("got %v and the error %v", pack, err)
	}
}

func TestTheBuiltInPackPassesTheWholeCheckWithNoWarning(t *testing.T) {
	pack, err := PackFromFiles(DefaultPack().Files())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "warnings", len(pack.Warnings()), 0)
	equal(t, "the digest", pack.Digest(), DefaultPack().Digest())
}
