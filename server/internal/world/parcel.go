package world

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// unsure is for a parcel that has left the bag, and whose save is tried again or lost with the zone.
func (w *World) unsure() error {
	return w.words().Refusal(wire.RefusedUnconfirmed, "The server could not save that just now. Look in your {bag} before you send it again.")
}

// SendParcel mails the character's item of the parcel's item's id, and its gold, to
// the parcel's addressee. It returns once the store has it.
func (c *Conn) SendParcel(ctx context.Context, parcel game.Parcel, note string) error {
	r := c.route.Load()
	if r == nil {
		return c.world.outside()
	}
	_, err := parcelRequests(c.world.cfg.Bus, r.zone).Call(ctx, parcelRequest{r.id, parcel, note})
	if _, refused := errors.AsType[*wire.Refusal](err); err != nil && !refused {
		return c.world.unsure()
	}
	return err
}

func (h *host) sendParcel(ctx context.Context, req parcelRequest) (wire.Done, error) {
	saved := make(chan error, 1)
	if err := h.do(ctx, func() { h.post(req, saved) }); err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, h.await(ctx, saved)
}

// post queues a parcel in the batch that saves its sender without it.
func (h *host) post(req parcelRequest, saved chan<- error) {
	p := h.players.byConn[req.Conn]
	if h.zone == nil || p == nil || !p.present() || h.paused() {
		saved <- h.world.noMail()
		return
	}
	out := h.applyInput(game.Input{Kind: game.Post, Who: p.record.ID, Parcel: &req.Parcel})
	if out.Posted == nil {
		saved <- out.Refusal
	} else {
		posting := store.Posting{Parcel: *out.Posted, Note: req.Note, Waits: time.Duration(h.pack.ParcelDays()) * 24 * time.Hour}
		h.saves.unsent.merge(saveBatch{parcels: []store.Posting{posting}, waiting: []chan<- error{saved}})
	}
	h.handleOutput(out)
}
