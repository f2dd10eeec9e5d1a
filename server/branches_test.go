package server

import (
	"slices"
	"testing"
	"time"

	"example.com/undercroft/game"
)

func TestABotBeatsTheBossOfEveryBranchOnItsWay(t *testing.T) {
	t.Parallel()
	got := simulate(t, Simulation{Seed: 1, Players: 1, Limit: 3 * time.Hour, Branches: true})
	for _, branch := range game.DefaultPack().Branches() {
		beaten := func(f FloorOutcome) bool {
			return f.Branch == branch && (branch == "tiltyard" || f.Boss != nil && f.Boss.Beaten) // that one has none
		}
		if !slices.ContainsFunc(got.Floors, beaten) {
			t.Errorf("no boss was beaten in %s", branch)
		}
	}
	if !got.Won {
		t.Errorf("the bot did not get back to the main way and win: %v", got.Stuck)
	}
}
