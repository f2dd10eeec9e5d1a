package world

import (
	"context"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

func (w *World) noMail() error {
	return w.words().Refusal(wire.RefusedUnavailable, "The {mailbox} is locked while the server cannot save. Try again soon.")
}

func (w *World) outside() error {
	return w.words().Refusal(wire.RefusedNotPlaying, "You are not in the {dungeon}.")
}

// CollectMail takes one of the character's letters or parcels or, with no id, all that fit.
// It returns once the store has the claim.
func (c *Conn) CollectMail(ctx context.Context, letter wire.ItemID) error {
	r := c.route.Load()
	if r == nil {
		return c.world.outside()
	}
	_, err := mailRequests(c.world.cfg.Bus, r.zone).Call(ctx, mailRequest{r.id, letter})
	return err
}

// collectMail reads a character's mail in the zone's lane, after every save that
// has been sent, and leaves out what has been claimed since. So no letter is
// handed over twice.
func (h *host) collectMail(ctx context.Context, req mailRequest) (wire.Done, error) {
	saved := make(chan error, 1)
	err := h.inLane(ctx, func(ctx context.Context) error {
		var character wire.CharacterID
		err := h.do(ctx, func() {
			if p := h.players.byConn[req.Conn]; p != nil {
				character = p.record.ID
			}
		})
		if err != nil {
			return err
		}
		letters, err := h.world.cfg.Store.Letters(ctx, character)
		if err != nil {
			return err
		}
		parcels, err := h.world.cfg.Store.Parcels().For(ctx, character)
		if err != nil {
			return err
		}
		return h.do(ctx, func() { h.deliverMail(character, req.Letter, letters, parcels, saved) })
	})
	if err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, h.await(ctx, saved)
}

// await returns how the first try at a batch went.
func (h *host) await(ctx context.Context, saved <-chan error) error {
	select {
	case err := <-saved:
		return err
	case <-h.stopped:
		return errStopped
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *host) deliverMail(character wire.CharacterID, only wire.ItemID, letters []game.Letter, parcels []store.Parcel, saved chan<- error) {
	if h.zone == nil || h.saves.failing {
		saved <- h.world.noMail()
		return
	}
	wanted := func(id wire.ItemID) bool { return (only == 0 || id == only) && !h.saves.claims(id) }
	delivery := game.Input{Kind: game.Deliver, Who: character}
	delivery.Letters = slices.DeleteFunc(letters, func(l game.Letter) bool { return !wanted(l.Item.ID) })
	for _, p := range parcels {
		if wanted(p.ID) {
			delivery.Parcels = append(delivery.Parcels, p.Parcel)
		}
	}
	h.saves.unsent.waiting = append(h.saves.unsent.waiting, saved)
	h.apply(delivery)
	h.flush()
}
