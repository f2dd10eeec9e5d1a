package world

import (
	"cmp"
	"context"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// admit seats a line's character. It runs on the caller's goroutine.
//
// A zone that still has the character, if only as an unsent save, knows better
// than the store. Otherwise the row is read in the zone's lane, where nothing
// can save or admit the character between the reading and the joining.
func (h *host) admit(ctx context.Context, a arrival) (wire.Done, error) {
	if found, err := h.tryResume(ctx, a); found || err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, h.inLane(ctx, func(ctx context.Context) error { return h.fetch(ctx, a) })
}

func (h *host) fetch(ctx context.Context, a arrival) error {
	if found, err := h.tryResume(ctx, a); found || err != nil {
		return err
	}
	record, epoch, err := h.world.cfg.Store.Held(ctx, a.Character, h.id)
	if err != nil {
		return err
	}
	record = h.world.adapt(record)
	var refusal error
	err = h.do(ctx, func() {
		// The seat starts as one that is leaving, so that the row is let go if
		// the zone cannot take the character.
		s := h.seats.add(record, epoch)
		h.release(s, game.Departure{Character: record})
		s.party = a.Party
		refusal = h.seat(s, a.Line)
	})
	return cmp.Or(err, refusal)
}

func (h *host) tryResume(ctx context.Context, a arrival) (found bool, refusal error) {
	err := h.do(ctx, func() {
		if h.paused() {
			refusal = errStopped
		} else if s := h.seats.byCharacter[a.Character]; s != nil {
			s.party = a.Party
			found, refusal = true, h.seat(s, a.Line)
		}
	})
	return found, cmp.Or(err, refusal)
}

// seat puts a character in the zone, if it is not there, and gives it to a line.
func (h *host) seat(s *seat, line lineID) error {
	if h.zone == nil || h.paused() || h.pack != h.world.Pack() { // a reload is on its way here
		return errStopped
	}
	if !s.present() && h.world.adapt(s.record).Depth != h.id.Depth {
		// The pack has moved their floor. Once the row is let go, it is placed anew.
		h.flush()
		return store.ErrElsewhere
	}
	out := h.feed(game.Input{Kind: game.Join, Character: new(s.record), Party: s.party})
	if !s.present() {
		h.retain(s)
	}
	if s.line != 0 && s.line != line {
		s.to.Publish(delivery{Farewell: &wire.Farewell{Reason: s.record.Name + " is now being played from another connection."}})
		s.replaced = s.line
	}
	if s.line != line { // or else this is a second try, or a return from the stairs
		h.seats.link(s, line)
	}
	if h.stream.failing {
		h.seats.tell(s, outageLine)
	}
	h.carryOut(out)
	return nil
}

func (h *host) part(p parting) {
	s := h.seats.byLine[p.Line]
	if s == nil {
		return
	}
	h.seats.link(s, 0)
	if !s.present() {
		return
	}
	kind := game.Drop
	if p.Quit {
		kind = game.Quit
	}
	h.apply(game.Input{Kind: kind, Who: s.record.ID})
	if record, lingers := h.zone.Character(s.record.ID); lingers {
		h.save(s, record)
	}
}
