package server

import (
	"flag"
	"fmt"
	"testing"
	"time"
)

var campaignSeeds = flag.Int("seeds", 1, "how many seeds of the built-in campaign to play, from 1; it is tuned on 10")

// The campaign is meant to take an evening's play, or part of one.
const (
	shortestCampaign = 25 * time.Minute
	longestCampaign  = 90 * time.Minute
)

func TestTheCampaignIsWonInAnEveningOnFourSeedsOfFive(t *testing.T) {
	t.Parallel()
	for _, players := range []int{1, 3} {
		t.Run(fmt.Sprint(players, " playing"), func(t *testing.T) {
			t.Parallel()
			inTime := 0
			for seed := range uint64(*campaignSeeds) {
				got := simulate(t, Simulation{Seed: seed + 1, Players: players, Limit: longestCampaign})
				t.Logf("seed %d: won %t, %.1f minutes, %d deaths, level %d %s", got.Seed, got.Won, got.Minutes, got.Deaths, got.Level, got.Stuck)
				if got.Won && got.Minutes >= shortestCampaign.Minutes() {
					inTime++
				}
			}
			if 5*inTime < 4**campaignSeeds {
				t.Errorf("%d of %d seeds were won in %v to %v", inTime, *campaignSeeds, shortestCampaign, longestCampaign)
			}
		})
	}
}

func TestABotThatIgnoresTelegraphsLosesToTheLastBoss(t *testing.T) {
	t.Parallel()
	const lastBoss = "Antiphon"
	for seed := range uint64(*campaignSeeds) {
		got := simulate(t, Simulation{Seed: seed + 1, Players: 1, Limit: 2 * time.Hour, Reckless: true})
		defeats := got.Floors[len(got.Floors)-1].Killers[lastBoss]
		t.Logf("seed %d: level %d, killed by %s %d times %s", got.Seed, got.Level, lastBoss, defeats, got.Stuck)
		if got.Won || defeats == 0 {
			t.Errorf("seed %d: want it to reach %s and lose, got %+v", got.Seed, lastBoss, got)
		}
	}
}
