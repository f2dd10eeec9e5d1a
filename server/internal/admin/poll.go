package admin

import (
	"context"
	"time"

	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/store"
)

const sanctionPollEvery = 2 * time.Second

// pollSanctions enforces each new ban and kick, and the start of maintenance, from the store,
// because a directive from another server can be lost. What cannot be read now is
// read next time.
func (svc *Service) pollSanctions(ctx context.Context) {
	var lastBan int64
	var wasClosed bool
	for range beat.Every(ctx, sanctionPollEvery) {
		if bans, err := svc.cfg.Store.Sanctions().After(ctx, store.Ban, lastBan); err == nil {
			for _, ban := range bans {
				svc.applyDirective(directiveOf(ban))
				lastBan = ban.ID
			}
		}
		svc.enforceKicks(ctx)
		if closed, reason, err := svc.cfg.Store.Maintenance(ctx); err == nil {
			if closed && !wasClosed {
				svc.applyDirective(directive{To: recipients{Everyone: true}, Farewell: maintenanceFarewell(reason)})
			}
			wasClosed = closed
		}
	}
}
