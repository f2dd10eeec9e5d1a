package world

import (
	"cmp"
	"context"
	"errors"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

var errReplaced = errors.New("a later login has the character")

// admit brings a connection's character into the zone. It runs on the caller's goroutine.
//
// A zone that still has the character, if only as an unsent save, knows better
// than the store. Otherwise the row is read in the zone's lane, where nothing
// can save or admit the character between the reading and the joining.
func (h *host) admit(ctx context.Context, req enterRequest) (wire.Done, error) {
	found, err := h.tryResume(ctx, req)
	if (found || err != nil) && !errors.Is(err, errReleasing) { // which the lane may settle
		return wire.Done{}, err
	}
	return wire.Done{}, h.inLane(ctx, func(ctx context.Context) error { return h.loadCharacter(ctx, req) })
}

func (h *host) loadCharacter(ctx context.Context, req enterRequest) error {
	if found, err := h.tryResume(ctx, req); found || err != nil {
		return err
	}
	record, epoch, err := h.world.cfg.Store.Held(ctx, req.Character, h.id)
	if err != nil {
		return err
	}
	if h.id.Realm == "" {
		record = h.world.adapt(record)
	}
	graves := h.findGraves(ctx, req.Character)
	var refusal error
	err = h.do(ctx, func() {
		// The player starts as one that is leaving, so that the row is let go if
		// the zone cannot take the character.
		p := h.players.add(record, epoch)
		h.release(p, game.Departure{Character: record})
		p.party, p.graves, p.login = req.Party, graves, req.Login
		refusal = h.join(p, req.Conn)
	})
	return cmp.Or(err, refusal)
}

func (h *host) tryResume(ctx context.Context, req enterRequest) (found bool, refusal error) {
	err := h.do(ctx, func() {
		switch p := h.players.byCharacter[req.Character]; {
		case h.paused():
			refusal = errStopped
		case p == nil:
		case req.Again && p.conn != 0 && req.Login < p.login:
			refusal = errReplaced
		default:
			p.party = req.Party
			if found, refusal = true, h.join(p, req.Conn); refusal == nil {
				p.login = req.Login
			}
		}
	})
	return found, cmp.Or(err, refusal)
}

// isFloorOf reports whether a record belongs in this zone. A run's zone judges that itself.
func (h *host) isFloorOf(record game.Character) bool {
	if h.run.Run != nil {
		return true
	}
	record = h.world.adapt(record)
	return record.Floor() == h.id.Floor()
}

// join puts a character in the zone, if it is not there, and gives it to a connection.
func (h *host) join(p *player, conn connID) error {
	if h.zone == nil || h.paused() || h.pack != h.world.Pack() { // a reload is on its way here
		return errStopped
	}
	if p.releasing {
		return errReleasing
	}
	if !p.present() && (p.excluded || !h.isFloorOf(p.record)) {
		// The floor may be their former party's, or the pack has moved theirs. Once the row is let go, it is placed anew.
		h.flush()
		return store.ErrElsewhere
	}
	h.syncDate()
	out := h.applyInput(game.Input{Kind: game.Join, Character: new(p.record), Party: p.party, Graves: p.graves})
	if !p.present() {
		h.retain(p)
	}
	if p.conn != 0 && p.conn != conn {
		farewell := &wire.Farewell{Reason: p.record.Name + " is now being played from another connection."}
		p.to.Send(delivery{Note: ending{Farewell: farewell}})
		p.replaced = p.conn
	}
	if p.conn != conn { // or else this is a second try, or a return from the stairs
		h.players.bind(p, conn)
	}
	if h.saves.failing {
		h.players.tell(p, outageNotice)
	}
	if h.run.recorded {
		h.players.tell(p, h.run.ended())
	}
	p.stalled = false
	h.handleOutput(out)
	return nil
}

// leave reports whether the body stays behind.
func (h *host) leave(req leaveRequest) (lingers bool) {
	p := h.players.byConn[req.Conn]
	if p == nil {
		return false
	}
	h.players.bind(p, 0)
	if !p.present() {
		return false
	}
	kind := game.Drop
	if req.Quit {
		kind = game.Quit
	}
	h.apply(game.Input{Kind: kind, Who: p.record.ID})
	record, lingers := h.zone.Character(p.record.ID)
	if lingers {
		h.save(p, record)
	}
	return lingers
}
