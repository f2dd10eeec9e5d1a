package faults

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
)

var (
	totalFaults = flag.Int("faults", 4*faultsPerSeed, "how many faults to inject, over as many seeds as that takes")
	firstSeed   = flag.Uint64("seed", 1, "the first seed")
	traceFile   = flag.String("trace", "", "a file for all that happened under the last seed")
	repeats     = flag.Int("repeats", 1, "how many seeds to run twice")
)

// faultsPerSeed is the length of each seed's simulation.
const faultsPerSeed = 50

// simulate runs one seed to its end, or to the first thing that is wrong.
func simulate(t *testing.T, seed uint64) *simulation {
	t.Helper()
	cryptotest.SetGlobalRandom(t, seed) // for the ids and seeds of runs
	var s *simulation
	synctest.Test(t, func(t *testing.T) {
		s = newSimulation(t, seed)
		s.run(faultsPerSeed)
	})
	if *traceFile != "" {
		if err := os.WriteFile(*traceFile, []byte(strings.Join(s.trace.lines(), "\n")), 0o600); err != nil {
			t.Error(err)
		}
	}
	if s.failure != "" {
		t.Fatalf("%s\nTo repeat it: go test ./server/internal/faults -run TestNothing -seed %d -faults %d -trace FILE", s.failure, seed, faultsPerSeed)
	}
	return s
}

func TestNothingIsLostOrDoubledUnderFaults(t *testing.T) {
	total := newTally()
	for seed := *firstSeed; total.faults < *totalFaults; seed++ {
		t.Log("seed", seed) // in case it panics or hangs
		total.add(simulate(t, seed).tally)
	}
	t.Log(total)
	if total.faults < 4*faultsPerSeed { // too few for everything to happen
		return
	}
	for _, a := range activities {
		if total.done[a] == 0 || total.struck[a] == 0 {
			t.Errorf("the play was idle: %q was saved %d times, and struck by %d faults", a, total.done[a], total.struck[a])
		}
	}
}

func TestASeedRepeatsItsRun(t *testing.T) {
	for i := range uint64(*repeats) {
		seed := *firstSeed + i
		first, second := simulate(t, seed).trace.lines(), simulate(t, seed).trace.lines()
		same := 0
		for same < min(len(first), len(second)) && first[same] == second[same] {
			same++
		}
		if !slices.Equal(first, second) {
			from := func(lines []string) string { return strings.Join(lines[max(0, same-3):min(len(lines), same+3)], "\n") }
			t.Errorf("seed %d differs after %d of %d lines:\n%s\nand then:\n%s", seed, same, len(first), from(first), from(second))
		}
	}
}
