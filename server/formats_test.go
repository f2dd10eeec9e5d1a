package server

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/server/internal/store"
)

// The samples that these tests open are never written again.

func TestTheFirstFormatOfAMarkerOpensWhole(t *testing.T) {
	const sample = "testdata/format1.marker"
	want, dir := released.Document[marker](t, sample), t.TempDir()
	text, err := os.ReadFile(sample)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "world.json"), text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := readMarker(dir); err != nil || got != want {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestTheFirstFormatOfAnOutlineOpensWhole(t *testing.T) {
	const sample = "testdata/format1.outline"
	text, err := os.ReadFile(sample)
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.OpenInMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.SetOnce(t.Context(), "first outline", string(text)); err != nil {
		t.Fatal(err)
	}
	got, err := firstOutline(t.Context(), db, game.DefaultPack())
	if want := released.Document[game.Outline](t, sample); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}
