package admin

import (
	"context"
	"time"

	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/store"
)

const patrolEvery = 2 * time.Second

// patrol enforces each new ban, and the start of maintenance, from the store,
// because a decree from another server can be lost. What cannot be read now is
// read next time.
func (o *Office) patrol(ctx context.Context) {
	var lastBan int64
	var wasClosed bool
	for range beat.Every(ctx, patrolEvery) {
		if bans, err := o.cfg.Store.SanctionsAfter(ctx, store.Ban, lastBan); err == nil {
			for _, ban := range bans {
				o.obey(decreeOf(ban))
				lastBan = ban.ID
			}
		}
		if closed, reason, err := o.cfg.Store.Maintenance(ctx); err == nil {
			if closed && !wasClosed {
				o.obey(decree{To: audience{Everyone: true}, Farewell: maintenanceFarewell(reason)})
			}
			wasClosed = closed
		}
	}
}
