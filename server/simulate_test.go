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
