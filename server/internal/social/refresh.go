package social

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// RefreshParty has some members read their party again, after it was changed from outside.
func (svc *Service) RefreshParty(members []wire.Member) {
	for _, m := range members {
		notes(svc.cfg.Bus, m.ID).Publish(note{Muster: true})
	}
}

// RefreshPrivacy brings into force the privacy of an account whose characters or their
// names have changed, and that of everyone who ignores it.
func (svc *Service) RefreshPrivacy(ctx context.Context, account store.AccountID) error {
	ignorers, err := svc.cfg.Store.Ignorers(ctx, account)
	if err != nil {
		return err
	}
	for _, id := range append(ignorers, account) {
		privacy, err := svc.cfg.Store.Privacy(ctx, id)
		if err != nil {
			return err
		}
		privacies(svc.cfg.Bus, id).Publish(privacy)
	}
	return nil
}
