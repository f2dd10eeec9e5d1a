package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// shortCampaign has a creature with a telegraph, and a boss on its second floor.
// Health never comes back, so the screen shows every hit that was ever taken.
// A slam costs the gargoyle half of its own, so its death shows that the second
// one has landed.
const shortCampaign = `
game = { title = "Two Floors" }
player = { attack = "tap", abilities = ["tap"], pace = "50ms" }
vital.health = { name = "HP", max = "100" }

[ability.tap]
name = "Tap"
cooldown = "1m"
effects = [{ kind = "damage", amount = 1 }]

[ability.slam]
name = "Slam"
cast_time = "3s"
cooldown = "6s"
area = { shape = "square", radius = 1 }
effects = [
  { kind = "damage", amount = 7 },
  { kind = "resource", vital = "health", amount = -50, on_self = true },
]

[creature.gargoyle]
name = "gargoyle"
wanders = false
abilities = ["slam"]

[creature.king]
name = "king"
rank = "boss"
wanders = false
encounter = { phases = [{ say = "Who disturbs me?" }] }

[floor.throne]
name = "The Throne"
depth = 2
mapped = true
rooms = 4
boss = "king"

[floor.porch]
name = "The Porch"
depth = 1
mapped = true
rooms = 3
min_side = 5
`

// startShortCampaign runs the pack, with more keys for its first floor.
func startShortCampaign(t *testing.T, porch string) *rig.Server {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(shortCampaign+porch), 0o600); err != nil {
		t.Fatal(err)
	}
	return rig.Start(t, "--seed", "7", "--content", dir)
}

// tilesShowing lists the tiles that show a sign, nearest to the player first.
func tilesShowing(m rig.Map, sign string) []rig.Point {
	return slices.DeleteFunc(m.Reachable(), func(p rig.Point) bool { return m.Tile(p).Text != sign })
}

// takeStairs presses < or >, and returns the tile of arrival at a depth.
func takeStairs(c *rig.Client, key string, depth int) rig.Point {
	c.Press(key)
	return c.Wait("the end of the stairs", func(s rig.Screen) bool { return s.Depth() == depth }).Position()
}

func TestATelegraphHitsThoseWhoStayAndMissesThoseWhoStepOut(t *testing.T) {
	t.Parallel()
	ada := startShortCampaign(t, `dwellers = [{ creature = "gargoyle" }]`).Join("ada")
	const onMarkedGround = "@x"

	ada.Hunt("a blow", func(s rig.Screen) bool { return s.Contains("You hit the gargoyle") })
	ada.WaitFor(onMarkedGround)
	ada.WaitFor("Slam catches you for 7")
	m := ada.WaitMap("clear ground", func(m rig.Map) bool {
		return len(tilesShowing(m, "g")) == 1 && len(tilesShowing(m, "x"))+len(tilesShowing(m, "*")) == 0
	})
	gargoyle := tilesShowing(m, "g")[0]
	away := rig.Point{X: m.Self.X - gargoyle.X, Y: m.Self.Y - gargoyle.Y}
	if away.X != 0 && away.Y != 0 {
		away.Y = 0
	}

	ada.WaitFor(onMarkedGround)
	ada.Step(away)
	if now, most := ada.WaitFor("The gargoyle dies.").Health(); most-now != 7 {
		t.Errorf("one slam taken and one dodged left %d of %d health:\n%s", now, most, ada.Screen())
	}
}

func TestStairsLeadDownToABossOfOnesOwnAndUpToTheSharedFloor(t *testing.T) {
	t.Parallel()
	server := startShortCampaign(t, "")
	ada, bob := server.Join("ada"), server.Join("bob")
	stairsDown := tilesShowing(ada.Map(), ">")[0]

	takeStairs(ada, ">", 2)
	takeStairs(bob, ">", 2)
	for _, c := range []*rig.Client{ada, bob} {
		c.Step(rig.East)
		c.Step(rig.South)
	}
	// Each has moved since the other arrived, so neither screen is stale.
	ada.Step(rig.West)
	for _, c := range []*rig.Client{ada, bob} {
		if players := tilesShowing(c.Map(), "@"); len(players) != 1 {
			t.Errorf("a private floor shows players at %v:\n%s", players, c.Screen())
		}
	}

	// A king speaks only as his fight begins, so each has roused a different one.
	for _, c := range []*rig.Client{ada, bob} {
		c.Hunt("the king's challenge", func(s rig.Screen) bool { return s.Contains("Who disturbs me?") })
		if at := takeStairs(c, "<", 1); at != stairsDown {
			t.Errorf("the stairs up led to %v, want the stairs down at %v", at, stairsDown)
		}
	}
	waitToSee(t, bob, rig.Cyan, ada.Step(rig.East))
}
