package server

import (
	"testing"
	"time"
)

// BenchmarkSimulate plays the built-in campaign once.
func BenchmarkSimulate(b *testing.B) {
	for b.Loop() {
		if _, err := Simulate(b.Context(), Simulation{Seed: 1, Players: 1, Limit: 2 * time.Hour}); err != nil {
			b.Fatal(err)
		}
	}
}
