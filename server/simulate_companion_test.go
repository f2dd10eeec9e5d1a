package server

import (
	"reflect"
	"testing"
	"time"

	"example.com/undercroft/game"
)

func TestABotWinsADelveWithACompanionTheSameWayEachTime(t *testing.T) {
	t.Parallel()
	const hirelings = `
companions = { creature = "doll", counts_as = 0 }
creature.doll = { name = "doll" }
`
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": trades, "runs.toml": shortRuns, "company.toml": hirelings})
	if err != nil {
		t.Fatal(err)
	}
	sim := Simulation{Pack: pack, Mode: "delve", Seed: 1, Players: 1, Limit: time.Hour, Companion: "Thumper"}
	got := simulate(t, sim)
	if !got.Won || got.Companion != "thumper" {
		t.Errorf("got %+v", got)
	}
	if again := simulate(t, sim); !reflect.DeepEqual(got, again) {
		t.Errorf("the same seed played differently:\n%+v\n%+v", got, again)
	}
	sim.Companion = "plumber"
	if _, err := Simulate(t.Context(), sim); err == nil {
		t.Error("a companion of no calling was hired")
	}
}
