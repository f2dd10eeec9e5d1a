package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// cell is a game of one drawn floor, with a name and a middle row to fill in.
const cell = `game.title = "Cell"
player = { attack = "tap", abilities = ["tap"] }
vital.health = { name = "HP", max = 10 }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
[floor.cell]
name = "NAME"
depth = 1
generator = "drawn"
map = '''
#########
#########
ROW
#.......#
#......>#
#########
'''
`

func TestASavedPackIsPlayedWhereTheAuthorStands(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	save := func(name, row string) { // as editors do that rename over the file
		t.Helper()
		draft := filepath.Join(dir, "draft")
		if err := os.WriteFile(draft, []byte(strings.NewReplacer("NAME", name, "ROW", row).Replace(cell)), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(draft, filepath.Join(dir, "cell.toml")); err != nil {
			t.Fatal(err)
		}
	}
	save("First Draft", "#<......#")
	server := rig.StartWeb(t, "--content", dir, "--watch")
	ada := server.Connect("ada")
	ada.WaitFor("ada")
	ada.Press(rig.Enter)
	ada.WaitFor("D1 (1,2)")
	for _, place := range []string{"D1 (2,2)", "D1 (3,2)"} {
		ada.Press("d")
		ada.WaitFor(place)
	}
	standsAt := func(name, place string) {
		t.Helper()
		ada.Wait(name+" and "+place, func(s rig.Screen) bool { return s.Contains(name) && s.Contains(place) })
	}
	save("Second Draft", "#<....###")
	standsAt("Second Draft", "D1 (3,2)")

	save("Third Draft", "#<#####")
	const problem = "cell.toml:12: floor.cell.map: the drawing is ragged"
	ada.WaitFor("─ " + problem)
	enterPlain(server, "bea").Hear(problem)
	dialAPI(t, server, `{"type":"create","name":"robin"}`).next("pack_problems")

	save("Third Draft", "#<#######")
	standsAt("Third Draft", "D1 (3,3)")
	ada.Wait("the problem to go", func(s rig.Screen) bool { return s.Contains("The pack is mended.") && !s.Contains("─ "+problem) })
}

func TestWatchingNeedsAPackAndAServerOnItsOwn(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"": "add --content DIR",
		"--content " + writeStarship(t) + " --db postgres://localhost/none --nats nats://localhost": `"admin reload"`,
	} {
		got := rig.Run(t, rig.Command(t, strings.Fields("serve --watch --ssh 127.0.0.1:0 --http off --data "+t.TempDir()+" "+args)...))
		if got.Status != exitFailed || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
