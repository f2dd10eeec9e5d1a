package server

import (
	"slices"
	"testing"
	"time"

	"example.com/undercroft/game"
)

// winding leads through a crypt at the depth of another floor, and then to depth 3 before depth 2.
const winding = `
game = { title = "Winding" }
player = { attack = "tap", abilities = ["tap"] }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
floor.one = { name = "One", depth = 1, exits = [{ way = "down", to = "crypt" }] }
floor.crypt = { name = "Crypt", depth = 2, branch = "crypt", exits = [{ way = "down", to = "three" }] }
floor.three = { name = "Three", depth = 3, exits = [{ way = "down", to = "two" }, { way = "up", to = "crypt" }] }
floor.two = { name = "Two", depth = 2, exits = [{ way = "down", to = "four" }, { way = "up", to = "three" }] }
floor.four = { name = "Four", depth = 4, exits = [{ way = "up", to = "two" }] }
`

func TestBotsFollowStairsThatAPackReroutes(t *testing.T) {
	t.Parallel()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": winding})
	if err != nil {
		t.Fatal(err)
	}
	for _, players := range []int{1, 2} {
		got := simulate(t, Simulation{Pack: pack, Seed: 1, Players: players, Limit: 20 * time.Minute})
		var floors []string
		for _, floor := range got.Floors {
			floors = append(floors, floor.Name)
		}
		if !got.Won || !slices.Equal(floors, []string{"One", "Crypt", "Three", "Two", "Four"}) {
			t.Errorf("%d bots: %+v", players, got)
		}
	}
}
