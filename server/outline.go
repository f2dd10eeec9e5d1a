package server

import (
	"context"
	"encoding/json"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/server/internal/store"
)

// firstOutline returns the outline of the first pack under which the world was
// asked for one. Records older than that do not say which floors and objectives
// they mean, and may lie untouched through any number of changes to the pack.
func firstOutline(ctx context.Context, db *store.Store, pack *game.Pack) (game.Outline, error) {
	fresh, err := json.Marshal(pack.Outline())
	if err != nil {
		return game.Outline{}, fmt.Errorf("encoding the pack's outline: %w", err)
	}
	kept, err := db.SetOnce(ctx, "first outline", string(fresh))
	if err != nil {
		return game.Outline{}, err
	}
	var outline game.Outline
	if err := json.Unmarshal([]byte(kept), &outline); err != nil {
		return game.Outline{}, fmt.Errorf("reading the world's first outline: %w", err)
	}
	return outline, nil
}
