package account

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// ByKey returns the account that a proven key opens, or zero.
func (r *Registry) ByKey(ctx context.Context, key string) (ID, error) {
	if key == "" {
		return 0, nil
	}
	id, err := r.store.Keys().Account(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return id, err
}

// Revoked reports whether a key that opens no account used to.
func (r *Registry) Revoked(ctx context.Context, key string) (bool, error) {
	if key == "" {
		return false, nil
	}
	return r.store.Keys().Revoked(ctx, key)
}

// IsSSHKey tells the fingerprint of an SSH key from that of a cookie or token.
func IsSSHKey(key string) bool { return strings.HasPrefix(key, "SHA256:") }

// labelOf says what a key is, as nearly as is known.
func labelOf(k store.Key) string {
	switch {
	case k.Label != "":
		return k.Label
	case IsSSHKey(k.Fingerprint):
		return "SSH key"
	}
	return "Browser or program"
}

// maxKeys is the most that open one account. Each private window of a browser
// is another, so the stalest makes way, and nobody is refused.
const maxKeys = 50

func (r *Registry) trimKeys(ctx context.Context, id ID, newest string) error {
	keys, err := r.store.Keys().Of(ctx, id)
	others := slices.DeleteFunc(keys, func(k store.Key) bool { return k.Fingerprint == newest })
	if err != nil || len(others) < maxKeys {
		return err
	}
	slices.SortStableFunc(others, func(a, b store.Key) int { return b.Used.Compare(a.Used) })
	for _, stale := range others[maxKeys-1:] {
		if err := r.store.Keys().Revoke(ctx, id, stale.Fingerprint); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	return nil
}

// Keys lists an account's keys, the oldest first, and marks the current one.
func (r *Registry) Keys(ctx context.Context, id ID, current string) ([]wire.Key, error) {
	stored, err := r.store.Keys().Of(ctx, id)
	keys := make([]wire.Key, len(stored))
	for i, k := range stored {
		keys[i] = wire.Key{Fingerprint: k.Fingerprint, Added: k.Added, Used: k.Used, Current: k.Fingerprint == current, Label: labelOf(k)}
	}
	return keys, err
}

// Revoke removes a key, calls evict, and then ends every code but one. In that
// order, whoever is evicted cannot get a code that lasts.
func (r *Registry) Revoke(ctx context.Context, id ID, key string, keep Code, evict func()) error {
	err := r.store.Keys().Revoke(ctx, id, key)
	if errors.Is(err, store.ErrNotFound) {
		return &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "That key is not one of yours."}
	} else if err != nil {
		return err
	}
	evict()
	// The key has gone, so the rest must follow even if the client has too.
	return r.endCodes(context.WithoutCancel(ctx), id, keep, func(store.Code) bool { return true })
}
