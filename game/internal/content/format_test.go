package content

import (
	"archive/zip"
	"testing"
)

// testdata/format1.zip is the built-in pack of the first release. It stands for
// the packs that are out there: never write it anew.
func TestTheFirstFormatLoadsWhole(t *testing.T) {
	files, err := zip.OpenReader("testdata/format1.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	pack, err := loadFS(files)
	if err != nil {
		t.Fatal(err)
	}
	got := [...]int{pack.Game.Format, len(pack.Floors.List), len(pack.Creatures.List), len(pack.Abilities.List), len(pack.Items.List), len(pack.Quests.List)}
	if want := [...]int{1, 8, 58, 113, 70, 36}; got != want {
		t.Errorf("the format and the floors, creatures, abilities, items and quests are %v, want %v", got, want)
	}
}

func TestALaterFormatIsOneProblem(t *testing.T) {
	_, err := Sources{"game.toml": "[game]\nformat = 2\nweather = true\n"}.Load()
	const want = "game.toml:2: the pack is in format 2, and this release reads up to 1; upgrade Undercroft"
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
