package social

import (
	"context"

	"example.com/undercroft/server/internal/store"
)

// Merged brings into force the privacy of an account that has taken in another,
// and that of everyone who ignores it.
func (c *Commons) Merged(ctx context.Context, account store.AccountID) error {
	ignorers, err := c.cfg.Store.Ignorers(ctx, account)
	if err != nil {
		return err
	}
	for _, id := range append(ignorers, account) {
		privacy, err := c.cfg.Store.Privacy(ctx, id)
		if err != nil {
			return err
		}
		privacies(c.cfg.Bus, id).Publish(privacy)
	}
	return nil
}
