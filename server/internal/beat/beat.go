// Package beat paces the server's background tasks. It touches only the clock.
package beat

import (
	"context"
	"iter"
	"time"
)

// Every yields the time once each period, until ctx ends. Beats that a slow loop
// misses are not made up.
func Every(ctx context.Context, period time.Duration) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		clock := time.NewTicker(period)
		defer clock.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case now := <-clock.C:
				if !yield(now) {
					return
				}
			}
		}
	}
}
