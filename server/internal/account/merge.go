package account

import (
	"context"
	"errors"
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

var tooManyToMerge = fmt.Sprintf("An account holds at most %d characters, so the two cannot be merged. Each keeps all that it has.", store.MaxCharacters)

// MergeObstacle says why two accounts' characters cannot be merged, or is empty.
func MergeObstacle(one, other []store.Profile) string {
	if len(one)+len(other) > store.MaxCharacters {
		return tooManyToMerge
	}
	return ""
}

// Merge moves everything of one account into another, for good.
func (r *Registry) Merge(ctx context.Context, from, into ID) error {
	err := r.store.MergeAccounts(ctx, from, into)
	switch {
	case errors.Is(err, store.ErrAccountFull):
		return &wire.Refusal{Code: wire.RefusedLimitReached, Reason: tooManyToMerge}
	case errors.Is(err, store.ErrBanned):
		return &wire.Refusal{Code: wire.RefusedForbidden, Reason: "One of the accounts is banned, so the two cannot be merged."}
	case errors.Is(err, store.ErrNotFound):
		return &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "One of the accounts is gone. Connect again to see what you have."}
	}
	return err
}
