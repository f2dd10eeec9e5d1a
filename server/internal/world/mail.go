package world

import (
	"context"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var errNoMail = &wire.Refusal{Reason: "The mailbox is locked while the server cannot save. Try again soon."}

// CollectMail takes one of the character's letters or, with no id, all that fit.
// It returns once the store has the claim.
func (c *Conn) CollectMail(ctx context.Context, letter wire.ItemID) error {
	r := c.route.Load()
	if r == nil {
		return &wire.Refusal{Reason: "You are not in the dungeon."}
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
		return h.do(ctx, func() { h.deliverMail(character, req.Letter, letters, saved) })
	})
	if err != nil {
		return wire.Done{}, err
	}
	select {
	case err = <-saved:
	case <-h.stopped:
		err = errStopped
	case <-ctx.Done():
		err = ctx.Err()
	}
	return wire.Done{}, err
}

func (h *host) deliverMail(character wire.CharacterID, only wire.ItemID, letters []game.Letter, saved chan<- error) {
	if h.zone == nil || h.saves.failing {
		saved <- errNoMail
		return
	}
	letters = slices.DeleteFunc(letters, func(l game.Letter) bool {
		return only != 0 && l.Item.ID != only || h.saves.claims(l.Item.ID)
	})
	h.saves.unsent.waiting = append(h.saves.unsent.waiting, saved)
	h.apply(game.Input{Kind: game.Deliver, Who: character, Letters: letters})
	h.flush()
}
