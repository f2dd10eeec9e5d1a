package game

import (
	"archive/zip"
	"fmt"
	"hash/crc32"
	"io/fs"
	"testing"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

// releasedPack is the built-in pack of the first release.
func releasedPack(t *testing.T) *Pack {
	t.Helper()
	zipped, err := zip.OpenReader("internal/content/testdata/format1.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer zipped.Close()
	files := map[string]string{}
	for _, file := range zipped.File {
		text, err := fs.ReadFile(zipped, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		files[file.Name] = string(text)
	}
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// Stored places and charts mean something only on the maps that they were made on.
func TestAReleasedPackGivesTheSameFloors(t *testing.T) {
	pack := releasedPack(t)
	var facts []string
	for depth := 1; depth <= pack.Depths(); depth++ {
		zone, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: 7})
		if err != nil {
			t.Fatal(err)
		}
		facts = append(facts, fmt.Sprintf("depth %d has the map %08x", depth, crc32.ChecksumIEEE([]byte(zone.systems.board.Map.String()))))
		dwellers := map[string]int{}
		for _, a := range zone.Survey().Actors {
			dwellers[a.Name]++
		}
		for name, n := range dwellers {
			facts = append(facts, fmt.Sprintf("depth %d has %d %s", depth, n, name))
		}
	}
	released.Check(t, "floors", facts)
}
