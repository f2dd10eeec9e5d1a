package beat

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestBeatsComeEachPeriodUntilTheContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 3500*time.Millisecond)
		defer cancel()
		start := time.Now()
		var beats []time.Duration
		for now := range Every(ctx, time.Second) {
			beats = append(beats, now.Sub(start))
		}
		if want := []time.Duration{time.Second, 2 * time.Second, 3 * time.Second}; !slices.Equal(beats, want) {
			t.Errorf("got beats at %v, want %v", beats, want)
		}
	})
}
