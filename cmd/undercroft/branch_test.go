package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// sideFloor has a crypt at the depth of the cellar, on the way to it.
const sideFloor = `
game = { title = "Detour" }
player = { attack = "tap", abilities = ["tap"] }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
floor.gate = { name = "Gatehouse", depth = 1, mapped = true, exits = [{ way = "down", to = "crypt" }] }
floor.crypt = { name = "Ossuary", depth = 2, branch = "crypt", mapped = true, exits = [{ way = "down", to = "cellar" }] }
floor.cellar = { name = "Cellarage", depth = 2, mapped = true, exits = [{ way = "up", to = "crypt" }] }
`

func TestASideFloorIsTakenThereAndBackAndOutlivesARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(sideFloor), 0o600); err != nil {
		t.Fatal(err)
	}
	server, key := rig.Start(t, "--content", dir), rig.Keys(rig.Key("ada"))
	ada := server.Join("Ada", key)
	take := func(stairs, floor string, depth int) rig.Screen {
		t.Helper()
		ada.Press(stairs)
		return ada.Wait(floor, func(s rig.Screen) bool {
			top, _, _ := strings.Cut(s.String(), "\n")
			return s.Depth() == depth && strings.Contains(top, floor)
		})
	}
	take(">", "Ossuary", 2)
	take(">", "Cellarage", 2)
	before := take("<", "Ossuary", 2)

	server.Restart(os.Interrupt)
	ada = server.Join("Ada", key)
	if now := ada.WaitFor("Ossuary"); now.Position() != before.Position() {
		t.Errorf("Ada was at %v before the restart, and now:\n%s", before.Position(), now)
	}
	take("<", "Gatehouse", 1)
}
