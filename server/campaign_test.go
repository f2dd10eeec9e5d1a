package server

import (
	"cmp"
	"flag"
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

var campaignSeeds = flag.Int("seeds", 1, "how many seeds of the built-in campaign to play, from 1; it is tuned on 10")

// The campaign is meant to take an evening's play, or part of one.
const (
	shortestCampaign = 25 * time.Minute
	longestCampaign  = 90 * time.Minute
)

// campaigns plays each of the seeds.
func campaigns(t *testing.T, sim Simulation) (outcomes []Outcome) {
	t.Helper()
	sim.Limit = cmp.Or(sim.Limit, longestCampaign)
	for seed := range uint64(*campaignSeeds) {
		sim.Seed = seed + 1
		got := simulate(t, sim)
		t.Logf("%s, seed %d: won %t, %.1f minutes, %d deaths, level %d %s", got.Style, got.Seed, got.Won, got.Minutes, got.Deaths, got.Level, got.Stuck)
		outcomes = append(outcomes, got)
	}
	return outcomes
}

// lastBoss is how the fights with the built-in campaign's last boss went. It fails the test if there were none.
func lastBoss(t *testing.T, got *Outcome) *BossOutcome {
	t.Helper()
	for i := range got.Floors {
		if boss := got.Floors[i].Boss; boss != nil && boss.Name == "Antiphon" {
			return boss
		}
	}
	t.Fatalf("seed %d: it never met the last boss: %s", got.Seed, got.Stuck)
	return nil
}

func TestTheCampaignIsWonInAnEveningOnFourSeedsOfFive(t *testing.T) {
	t.Parallel()
	for _, players := range []int{1, 3} {
		t.Run(fmt.Sprint(players, " playing"), func(t *testing.T) {
			t.Parallel()
			inTime := 0
			for _, got := range campaigns(t, Simulation{Players: players}) {
				if got.Won && got.Minutes >= shortestCampaign.Minutes() {
					inTime++
				}
				spent := 0.0
				for _, floor := range got.Floors {
					spent += floor.Minutes
				}
				if got.Quests == 0 || got.Level <= got.Floors[0].Level || spent > got.Minutes+0.001 || spent < got.Minutes-0.1 {
					t.Errorf("seed %d: the outcome does not add up: %+v", got.Seed, got)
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
	for _, got := range campaigns(t, Simulation{Players: 1, Reckless: true, Limit: 2 * time.Hour}) {
		if boss := lastBoss(t, &got); boss.Beaten {
			t.Errorf("seed %d: %+v", got.Seed, boss)
		}
	}
}

func TestMashingKeysDoesNotBeatTheLastBossAndMostOfItsHarmWasAvoidable(t *testing.T) {
	t.Parallel()
	for _, got := range campaigns(t, Simulation{Players: 1, Style: "mash"}) {
		if boss := lastBoss(t, &got); boss.Beaten && boss.Tries == 1 {
			t.Errorf("seed %d: it won at the first try: %+v", got.Seed, boss)
		}
		all := 0
		for _, amount := range got.Damage {
			all += amount
		}
		if blows := got.Damage[wire.ByBlow]; 100*blows >= 40*all {
			t.Errorf("seed %d: %d of its %d damage was plain blows", got.Seed, blows, all)
		}
	}
}
