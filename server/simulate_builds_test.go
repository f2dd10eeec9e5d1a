package server

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
)

// trades has a shrine, and rats enough for the level at which a second calling opens.
const trades = `
game = { title = "Trades" }
player = { attack = "tap", abilities = ["tap"], calling = "tapper" }
experience = { kill = "10", to_next = "20", max_level = 4 }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", cooldown = "1s", effects = [{ kind = "damage", amount = 3 }] }
ability.thump = { name = "Thump", cooldown = "1s", effects = [{ kind = "damage", amount = 5 }] }
ability.nip = { name = "Nip", effects = [{ kind = "damage", amount = 0 }] }
ability.echo = { name = "Echo", effects = [{ kind = "damage", amount = 1 }] }
calling.tapper = { name = "Tapper" }
calling.thumper = { name = "Thumper", level = 2, attack = "thump", abilities = ["thump"] }
boon.echoing = { name = "Echoing", about = "Hits echo.", triggers = [{ on = "hit", ability = "echo" }] }
creature.rat = { name = "rat", level = 3, aggressive = true, abilities = ["nip"], respawn = "1h" }
fixture.shrine = { name = "shrine", glyph = "^", shrine = true }
floor.one = { name = "One", depth = 1, sanctuary = true, fixtures = ["shrine"], dwellers = [{ creature = "rat", count = 8 }] }
`

func tradesPack(t *testing.T) *game.Pack {
	t.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": trades})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestEachBotGoesBackToAShrineForItsCalling(t *testing.T) {
	t.Parallel()
	got := simulate(t, Simulation{Pack: tradesPack(t), Seed: 1, Players: 2, Limit: 20 * time.Minute, Callings: []string{"Thumper", " tapper"}})
	if !got.Won || got.Calling != "thumper,tapper" {
		t.Errorf("got %+v", got)
	}
}

func TestASimulationRefusesCallingsThatDoNotFit(t *testing.T) {
	t.Parallel()
	for callings, want := range map[string]string{
		"jester":               `one of tapper, thumper, not "jester"`,
		"tapper,tapper,tapper": "names 3 callings and --players is 2",
	} {
		_, err := Simulate(t.Context(), Simulation{Pack: tradesPack(t), Players: 2, Limit: time.Minute, Callings: strings.Split(callings, ",")})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", callings, err, want)
		}
	}
}
