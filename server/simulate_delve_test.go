package server

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
)

// shortRuns adds to the trades runs of three floors, whose second rank nobody survives.
const shortRuns = `
delve = { floors = 3, boss_floors = [3], ranks = ["doom"], prizes = ["spring"] }
theme.warren = { name = "Warren", rooms = 3, width = 40, height = 40, dwellers = [{ creature = "rat", count = 2 }] }
creature.king = { name = "King", rank = "boss", encounter = { phases = [{}] } }
boss.king = { creature = "king" }
ability.maul = { name = "Maul", effects = [{ kind = "damage", amount = 99 }] }
modifier.doom = { name = "Doom", about = "Rats maul.", creatures = [{ abilities = ["maul"] }] }
modifier.spring = { name = "Spring", about = "Nothing comes of it." }
`

func shortRunsPack(t *testing.T) *game.Pack {
	t.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": trades, "runs.toml": shortRuns})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestAPartyOfBotsWinsADelveTheSameWayEachTime(t *testing.T) {
	t.Parallel()
	sim := Simulation{Pack: shortRunsPack(t), Mode: "Delve", Seed: 1, Players: 2, Limit: time.Hour, Callings: []string{"thumper", "tapper"}, Lag: 200 * time.Millisecond}
	got := simulate(t, sim)
	if !got.Won || got.Stuck != nil || got.Calling != "thumper,tapper" || got.Rank != 1 || !slices.Equal(got.Boons, []string{"echoing"}) {
		t.Errorf("got %+v", got)
	}
	if !slices.Equal(got.Route, []string{"Warren", "Warren", "Warren"}) || got.Floors[1].Prize != "Spring" {
		t.Errorf("went by %v: %+v", got.Route, got.Floors)
	}
	if again := simulate(t, sim); !reflect.DeepEqual(got, again) {
		t.Errorf("the same seed played differently:\n%+v\n%+v", got, again)
	}
}

func TestASimulatedDelveEndsWithItsOneLife(t *testing.T) {
	t.Parallel()
	got := simulate(t, Simulation{Pack: shortRunsPack(t), Mode: "delve", Rank: 2, Seed: 1, Players: 1, Limit: time.Hour})
	if got.Won || got.Deaths != 1 || got.Killer != "a rat" || got.Stuck != nil || got.Minutes > 5 {
		t.Errorf("got %+v", got)
	}
}

func TestASimulationRefusesADelveThatCannotBe(t *testing.T) {
	t.Parallel()
	runs := shortRunsPack(t)
	for want, sim := range map[string]Simulation{
		"this pack has no delves":   {Pack: tradesPack(t), Mode: "delve"},
		`campaign or delve, not "x`: {Pack: runs, Mode: "x"},
		"from 1 to 2, not 3":        {Pack: runs, Mode: "delve", Rank: 3},
		"add --mode delve":          {Pack: runs, Rank: 2},
		"leave out --floor":         {Pack: runs, Mode: "delve", Floor: "1"},
	} {
		sim.Players, sim.Limit = 1, time.Minute
		if _, err := Simulate(t.Context(), sim); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// About half of all runs are won, so a few seeds are enough, whatever a change to the pack does to each.
func TestACarefulBotCanWinABuiltInDelve(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		got := simulate(t, Simulation{Mode: "delve", Seed: seed + 1, Players: 1, Limit: time.Hour})
		if got.Stuck != nil {
			t.Fatalf("seed %d: it neither won nor fell: %v", got.Seed, got.Stuck)
		}
		if got.Won {
			if len(got.Route) != 6 || len(got.Boons) < 5 || got.Minutes < 10 || got.Minutes > 30 {
				t.Errorf("seed %d: won in %v minutes, by %v, with %v", got.Seed, got.Minutes, got.Route, got.Boons)
			}
			return
		}
	}
	t.Error("it won on none of 12 seeds")
}
