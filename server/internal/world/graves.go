package world

import (
	"context"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// findGraves reads the graves that a character is to find in the zone. It runs in the zone's
// lane, so nobody else is admitted meanwhile. A floor can do without them, so it never fails.
func (h *host) findGraves(ctx context.Context, who wire.CharacterID) []game.Grave {
	v := store.GraveVisitor{ID: who, Floor: h.id.Floor(), Most: h.world.Pack().GravesIn(h.id), Now: time.Now()}
	if v.Most == 0 {
		return nil
	}
	if h.id.Realm != "" && h.do(ctx, func() { v.Run = h.run.Run }) != nil {
		return nil
	}
	graves, err := h.world.cfg.Store.Graves().Find(ctx, v)
	if err != nil && ctx.Err() == nil {
		h.world.cfg.Log.Warn("a floor's graves could not be read", "zone", h.id, "error", err)
	}
	return graves
}
