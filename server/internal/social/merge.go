package social

import (
	"context"

	"example.com/undercroft/server/internal/store"
)

// Merged brings into force the privacy of an account that has taken in another,
// and that of everyone who ignores it.
func (svc *Service) Merged(ctx context.Context, account store.AccountID) error {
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
