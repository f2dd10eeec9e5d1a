package world

import (
	"context"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var errNoMail = &wire.Refusal{Reason: "The mailbox is locked while the server cannot save. Try again soon."}

// Collect takes one of the character's letters or, with no id, all that fit.
// It returns once the store has the claim.
func (l *Line) Collect(ctx context.Context, letter wire.ItemID) error {
	r := l.route.Load()
	if r == nil {
		return &wire.Refusal{Reason: "You are not in the dungeon."}
	}
	_, err := collections(l.world.cfg.Bus, r.zone).Call(ctx, collection{r.id, letter})
	return err
}

// collect reads a character's mail in the zone's lane, after every save that
// has been sent, and leaves out what has been claimed since. So no letter is
// handed over twice.
func (h *host) collect(ctx context.Context, c collection) (wire.Done, error) {
	saved := make(chan error, 1)
	err := h.inLane(ctx, func(ctx context.Context) error {
		var character wire.CharacterID
		err := h.do(ctx, func() {
			if s := h.seats.byLine[c.Line]; s != nil {
				character = s.record.ID
			}
		})
		if err != nil {
			return err
		}
		letters, err := h.world.cfg.Store.Letters(ctx, character)
		if err != nil {
			return err
		}
		return h.do(ctx, func() { h.handOver(character, c.Letter, letters, saved) })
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

func (h *host) handOver(character wire.CharacterID, only wire.ItemID, letters []game.Letter, saved chan<- error) {
	if h.zone == nil || h.stream.failing {
		saved <- errNoMail
		return
	}
	letters = slices.DeleteFunc(letters, func(l game.Letter) bool {
		return only != 0 && l.Item.ID != only || h.stream.claims(l.Item.ID)
	})
	h.stream.unsent.waiting = append(h.stream.unsent.waiting, saved)
	h.apply(game.Input{Kind: game.Deliver, Who: character, Letters: letters})
	h.flush()
}
