package server

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"
)

func simulate(t *testing.T, sim Simulation) Outcome {
	t.Helper()
	outcome, err := Simulate(t.Context(), sim)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestOneSeedAlwaysPlaysTheSame(t *testing.T) {
	t.Parallel()
	type line struct {
		at        time.Duration
		bot, text string
	}
	play := func(seed uint64) (outcome Outcome, lines []line) {
		trace := func(at time.Duration, bot, text string) { lines = append(lines, line{at, bot, text}) }
		outcome = simulate(t, Simulation{Seed: seed, Players: 3, Limit: 8 * time.Minute, Trace: trace})
		return outcome, lines
	}
	first, firstLines := play(1)
	if len(first.Floors) < 2 {
		t.Fatalf("the bots took no stairs, so this shows little: %+v", first)
	}
	if again, lines := play(1); !reflect.DeepEqual(first, again) || !reflect.DeepEqual(firstLines, lines) {
		t.Errorf("the same seed played differently:\n%+v\n%+v", first, again)
	}
	if _, lines := play(2); reflect.DeepEqual(firstLines, lines) {
		t.Error("another seed played the same")
	}
}

func TestBotsFinishTheCampaignAloneAndTogether(t *testing.T) {
	t.Parallel()
	for _, players := range []int{1, 3} {
		got := simulate(t, Simulation{Seed: 1, Players: players, Limit: 2 * time.Hour})
		spent := 0.0
		for _, floor := range got.Floors {
			spent += floor.Minutes
		}
		if !got.Won || got.Quests == 0 || got.Level <= got.Floors[0].Level || spent > got.Minutes+0.001 || spent < got.Minutes-0.1 {
			t.Errorf("%d players: %+v", players, got)
		}
	}
}

func TestASimulationStopsWhenItIsCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Simulate(ctx, Simulation{Players: 1, Limit: time.Hour, Trace: func(at time.Duration, _, _ string) {
		if at > time.Minute {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
