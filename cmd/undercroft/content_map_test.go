package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/charmbracelet/x/ansi"
)

const sketched = `
[floor.test_pond]
name = "Pond"
depth = 2
generator = "drawn"
map = '''
  #########
  #<.+.wk>#
  #########
'''
legend.w = { terrain = "test_bog" }
legend.k = { creature = "test_kappa" }

[terrain.test_bog]
name = "трясина"
glyph = "~"
color = "#5fafff"

[creature.test_kappa]
name = "河童"
glyph = "k"

[room.test_nook]
about = "A potion in a corner."
map = '''
  ###
  +p#
  ###
'''
legend.p = { item = "potion" }
`

// withSketches is a small pack with that floor and that room.
func withSketches(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	const game = `game.title = "Tiny"
player = { attack = "hit", abilities = ["hit"] }
vital.health = { name = "HP", max = 9 }
ability.hit = { name = "Hit", effects = [{ kind = "damage", amount = 1 }] }
item.potion.name = "potion"
floor.top = { name = "Top", depth = 1 }
`
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(game+sketched), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func drawMap(t *testing.T, args ...string) string {
	t.Helper()
	out, err := runContent(t, append([]string{"map"}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestContentMapDrawsAFloorOrARoomWithItsLegend(t *testing.T) {
	dir := withSketches(t)
	for args, want := range map[string]string{
		"--floor test_pond":                       "Pond, seed 1\n#########\n#<.+.~k>#\n#########\n6 steps between the stairs\n\n",
		"--depth 2 --seed 7 --count 3 --width 60": "Pond, seed 7                 Pond, seed 8\n#########                    #########\n",
		"--room test_nook":                        "test_nook\n.....\n.###.\n.+$#.\n.###.\n.....\nA potion in a corner.\n",
		"--depth 2":                               "k 河童\n~ трясина\n",
	} {
		if got := drawMap(t, append(strings.Fields(args), dir)...); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", args, got, want)
		}
	}
}

func TestContentMapGivesEachSeedItsOwnMapEveryTime(t *testing.T) {
	twenty, seventh := drawMap(t, "--depth", "5", "--count", "20"), drawMap(t, "--floor", "cistern", "--seed", "7")
	seventh, _, _ = strings.Cut(seventh, "\n\n")
	_, drawing, _ := strings.Cut(seventh, "\n")
	if !strings.Contains(twenty, seventh) || strings.Count(twenty, drawing) != 1 || strings.Count(twenty, "The Cistern, seed") != 20 {
		t.Errorf("seed 7 is\n%s\nand twenty seeds are\n%s", seventh, twenty)
	}
}

func TestContentMapHasColourOnlyWhereItIsWanted(t *testing.T) {
	args := []string{withSketches(t), "--depth", "2"}
	t.Setenv("CLICOLOR_FORCE", "")
	t.Setenv("NO_COLOR", "")
	plain := drawMap(t, args...)
	t.Setenv("TERM", "xterm-256color")
	t.Setenv("COLORTERM", "")
	t.Setenv("TTY_FORCE", "1")
	coloured := drawMap(t, args...)
	if ansi.Strip(coloured) != plain || !strings.Contains(coloured, "38;5;75m~") {
		t.Errorf("piped it is %q, and on a terminal %q", plain, coloured)
	}
}

func TestContentMapSaysWhatItCanDraw(t *testing.T) {
	dir := withSketches(t)
	for args, want := range map[string]string{
		"":                       "say what to draw, with --floor ID, --depth N, --theme ID or --room ID",
		"--floor pond":           `no floor "pond"; it has top, test_pond`,
		"--depth 0":              "no depth 0; its depths are 1 to 2",
		"--room nook":            `no room "nook"; it has test_nook`,
		"--depth 1 --floor top":  "can't be used together",
		"--depth 1 --count 1001": "--count must be from 1 to 1000",
		"--depth 1 --width=-1":   "--width must be from 0 to 1000",
	} {
		command, err := kong.Must(&contentCmd{}).Parse(append([]string{"map", dir}, strings.Fields(args)...))
		if err == nil {
			err = command.Run()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", args, err, want)
		}
	}
}
