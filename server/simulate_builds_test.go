package server

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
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

func TestTheOutcomeSaysWhatEachAbilityAndBoonDid(t *testing.T) {
	t.Parallel()
	got := simulate(t, Simulation{Pack: tradesPack(t), Seed: 1, Players: 1, Limit: 20 * time.Minute})
	if len(got.Usage) != 2 {
		t.Fatalf("want the one ability that it had and the boon, got %+v", got.Usage)
	}
	tap, boon := got.Usage[0], got.Usage[1]
	if tap.ID != "tap" || tap.Uses == 0 || tap.Damage != 3*tap.Uses || tap.Minutes != got.Minutes {
		t.Errorf("in %v minutes: got %+v", got.Minutes, tap)
	}
	if boon.Kind != game.BoonPower || boon.Uses == 0 || boon.Damage == 0 || boon.Damage > boon.Uses || boon.Minutes >= tap.Minutes {
		t.Errorf("got %+v", boon)
	}
}

func TestABotStartsADeepFloorInTheGearThatIsSoldAbove(t *testing.T) {
	t.Parallel()
	var sheet *wire.Sheet
	_, err := simulateObserved(t.Context(), Simulation{Players: 1, Limit: time.Second, Floor: "5"}, func(_ wire.CharacterID, u wire.Update) {
		if u.View != nil {
			sheet = u.View.Self.Sheet
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, worn := range sheet.Gear {
		if worn.Item == nil {
			t.Errorf("it has no %s", worn.Slot)
		}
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
