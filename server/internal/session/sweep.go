package session

import (
	"context"
	"time"

	"example.com/undercroft/server/internal/beat"
)

const (
	// abandonedAfter is how long a character that was barely played is kept.
	abandonedAfter = 30 * 24 * time.Hour
	sweepEvery     = 15 * time.Minute
)

// sweep clears away abandoned characters and runs until ctx is cancelled.
func (h *Hub) sweep(ctx context.Context) {
	for now := range beat.Every(ctx, sweepEvery) {
		gone, err := h.cfg.Store.ForgetAbandoned(ctx, now.Add(-abandonedAfter))
		if gone > 0 {
			h.cfg.Log.Info("abandoned characters removed", "count", gone)
		}
		if err != nil && ctx.Err() == nil {
			h.logFailure("removing abandoned characters", err)
		}
		if _, err := h.cfg.Runs.Sweep(ctx); err != nil && ctx.Err() == nil {
			h.logFailure("closing abandoned runs", err)
		}
	}
}
