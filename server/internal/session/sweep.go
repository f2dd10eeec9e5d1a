package session

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/server/internal/beat"
)

const sweepEvery = 15 * time.Minute

// sweep clears away what is past its age until ctx is cancelled. In a cluster each
// period's sweep falls to the first node that asks.
func (h *Hub) sweep(ctx context.Context) {
	for now := range beat.Every(ctx, sweepEvery) {
		if err := h.sweepOnce(ctx, now); err != nil && ctx.Err() == nil {
			h.logFailure("removing what is past its age", err)
		}
	}
}

func (h *Hub) sweepOnce(ctx context.Context, now time.Time) error {
	claimed, err := h.cfg.Store.ClaimSweep(ctx, sweepEvery)
	if !claimed {
		return err
	}
	removed, errRows := h.cfg.Store.Sweep(ctx, now)
	for table, count := range removed {
		h.cfg.Log.Info("old rows removed", "table", table, "count", count)
	}
	_, errRuns := h.cfg.Runs.Sweep(ctx)
	return errors.Join(errRows, errRuns)
}
