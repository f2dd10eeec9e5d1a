package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// sideBranch has a crypt of two floors off the first. Its ghoul kills only those who attack it.
const sideBranch = `
game = { title = "Aside" }
player = { attack = "tap", abilities = ["tap"], safety = "0s" }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
ability.maul = { name = "Maul", effects = [{ kind = "damage", amount = 99 }] }
creature.ghoul = { name = "ghoul", level = 7, abilities = ["maul"] }
floor.gate = { name = "Gatehouse", depth = 1, mapped = true, width = 22, height = 20, rooms = 4, max_side = 4 }
floor.cellar = { name = "Cellarage", depth = 2, mapped = true }
floor.crypt = { name = "Charnel", depth = 2, branch = "crypt", entered_from = "gate", mapped = true, width = 22, height = 20, rooms = 3, max_side = 4 }
floor.tomb = { name = "Sepulchre", depth = 3, branch = "crypt", mapped = true, width = 22, height = 20, rooms = 3, max_side = 4 }
quest.pry = { name = "Prying", objectives = [{ kind = "reach", floor = "tomb", text = "Find the tomb" }] }
`

func writeSideBranch(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(sideBranch), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func waitForFloor(c *rig.Client, name string) rig.Screen {
	return c.Wait(name, func(s rig.Screen) bool {
		top, _, _ := strings.Cut(s.String(), "\n")
		return s.Playing() && strings.Contains(top, name)
	})
}

func TestABranchIsEnteredBySideStairsAndLeadsBackToThem(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--content", writeSideBranch(t)).Join("Ada")
	ada.Press("/side" + rig.Enter)
	waitForFloor(ada, "Charnel")
	ada.Press("<")
	stairs := waitForFloor(ada, "Gatehouse").Position()
	ada.WaitFor("Go down the stairs to Charnel")
	ada.Press(">") // underfoot
	waitForFloor(ada, "Charnel")
	ada.Press(">")
	waitForFloor(ada, "Sepulchre")
	ada.WaitFor("Quest complete: Prying.")
	ada.Press(">")
	back := waitForFloor(ada, "Gatehouse").Position()
	if way := (rig.Point{X: back.X - stairs.X, Y: back.Y - stairs.Y}); way.X*way.X+way.Y*way.Y != 1 {
		t.Errorf("the long stair came out at %v, and the side stairs are at %v", back, stairs)
	}
	ada.Press(">") // and not underfoot
	waitForFloor(ada, "Cellarage")
	ada.Press("m")
	for _, row := range []string{"  1 Gatehouse", "  └─2 Charnel", "    3 Sepulchre", "@ 2 Cellarage"} {
		ada.WaitFor(row)
	}
}

func TestThePlainModeSaysWhereSideStairsLead(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--content", writeSideBranch(t)).Listen("Ada")
	ada.Hear("Press Enter to begin")
	ada.Press(rig.Enter)
	ada.Hear(`^Depth 1, Gatehouse\.`)
	ada.Hear(`^Goal: Find the tomb \(side stairs on this floor\)`)
	ada.Press("m")
	ada.Hear(`^Stairs down, .*\. To Cellarage, depth 2\.$`)
	ada.Hear(`^Side stairs, .*\. To Charnel, crypt 2\. /side takes them\.$`)
	ada.Press("/side charnel" + rig.Enter)
	ada.Hear(`^Crypt 2, Charnel\.`)
	ada.Press("/ways" + rig.Enter)
	ada.Hear(`^Crypt 2, Charnel, entered from depth 1, you are here\.$`)
}

func TestAProgramKeepsToTheMainWayUnlessItNamesSideStairs(t *testing.T) {
	t.Parallel()
	ada := dialAPI(t, rig.StartWeb(t, "--content", writeSideBranch(t)), `{"type":"create","name":"Ada"}`)
	arrive := func(command, floor string) {
		t.Helper()
		ada.send(command)
		ada.next("map", func(m apiMessage) bool { return m.Name == floor })
	}
	ada.next("map")
	arrive(`{"type":"descend","side":"crypt"}`, "Charnel")
	arrive(`{"type":"ascend"}`, "Gatehouse")
	arrive(`{"type":"descend"}`, "Cellarage") // though she stands on the side stairs
}

func TestABranchIsNamedToOtherPlayersAndAdminsAcrossACluster(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t, "--content", writeSideBranch(t))
	first, second := cluster.Add("all"), cluster.Add("all")
	addAdmin(t, second)
	ada, bob := first.Join("Ada"), second.Join("Bob")
	expect := func(command, want string) {
		t.Helper()
		rig.Until(t, command+" to say "+want, func() bool { return strings.Contains(second.Exec("root", command, keyOf("root")).Stdout, want) })
	}
	ada.Press("/invite Bob" + rig.Enter)
	bob.WaitFor("Party invitation")
	bob.Press("/accept" + rig.Enter)
	ada.Press("/side" + rig.Enter)
	waitForFloor(ada, "Charnel")
	bob.WaitFor("crypt 2")
	expect("who", "crypt-2")
	expect("who --json", `"branch"`)
	expect("admin zones", "crypt-2.1")
	expect("admin map crypt-2", "Ada")

	bob.Press("/join Ada" + rig.Enter)
	bob.WaitFor("You have not reached Charnel yet.")
	if said := second.Exec("root", "admin teleport Bob crypt-9", keyOf("root")).Stderr; !strings.Contains(said, "crypt-2, crypt-3") {
		t.Errorf("for a floor that the branch lacks, the admin is told %q", said)
	}
	expect("admin teleport Bob crypt-3", "Sent Bob to crypt 3.")
	waitForFloor(bob, "Sepulchre")
	ada.Press("/join Bob" + rig.Enter)
	ada.WaitFor("You have not reached Sepulchre yet.")
	bob.Press("<")
	waitForFloor(bob, "Charnel")
	bob.Press("<")
	waitForFloor(bob, "Gatehouse")
	bob.Press("/join Ada" + rig.Enter)
	waitForFloor(bob, "Charnel")

	expect("admin spawn Ada ghoul", "ghoul")
	ada.Hunt("her death", func(s rig.Screen) bool { return s.Contains("You can wake") || s.Contains("to wake") })
	expect("top", "crypt-2")
}
