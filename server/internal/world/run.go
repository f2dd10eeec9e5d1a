package world

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/store"
)

// A run has one zone at a time, which owns the run: every save of that zone has all of it,
// with its members' records, and the save that has its end writes its result.

const (
	// unloadRunAfter is how long a run's zone stays loaded with nobody in it.
	unloadRunAfter = 5 * time.Second
	// stallAfter is how long a connection's node may be silent before its run stops for it.
	stallAfter = 2*heartbeatEvery + heartbeatEvery/2
)

// hostedRun is the run that a zone belongs to.
type hostedRun struct {
	*game.Run      // the newest; nil in the campaign
	recorded  bool // the store has its result
}

// ended is what to tell a player once the store has the run's result.
func (r *hostedRun) ended() wire.Event { return wire.RunEnded{ID: r.ID} }

// loadRun gives a new host its run, and makes its zone. If it cannot, those who were sent
// there are let go, and the error is store.ErrElsewhere.
func (h *host) loadRun(ctx context.Context) error {
	cfg, id := h.world.cfg, wire.RunID(h.id.Realm)
	run, err := cfg.Store.RunState(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && run.Depth != h.id.Depth: // it has gone on without them
		err = cfg.Store.Vacate(ctx, h.saves.lease)
	case err == nil:
		h.run = hostedRun{Run: run, recorded: run.Outcome != ""}
		unfit := h.build()
		if unfit == nil {
			return nil
		}
		cfg.Log.Warn("a run cannot go on, and is closed", "run", id, "error", unfit)
		err = cfg.Store.CloseRun(ctx, h.pack, id)
	}
	if err != nil {
		return fmt.Errorf("load run: %w", err)
	}
	return store.ErrElsewhere
}

// spent reports whether the zone's run has gone on to its next floor.
func (h *host) spent() bool { return h.run.Run != nil && h.run.Depth != h.id.Depth }

// saveRun queues a run. Its end is shown only once the store has it, so that no crash
// takes back a death or a win that was seen, unless the store is failing.
func (h *host) saveRun(run *game.Run) {
	h.run.Run, h.saves.unsent.run = run, run
	h.players.withheld = run.Outcome != "" && !h.run.recorded && !h.saves.failing
}

// runCommitted tells the players if a batch that the store now has was the run's end.
func (h *host) runCommitted(run *game.Run) {
	if run == nil || run.Outcome == "" || h.run.recorded {
		return
	}
	h.run.recorded, h.players.withheld = true, false
	for _, p := range h.players.byCharacter {
		h.players.tell(p, h.run.ended())
	}
}

// syncStalls tells a run's zone whose links have gone silent, or come back.
func (h *host) syncStalls() {
	for _, p := range h.players.inOrder() {
		silent := p.silent || h.players.remote && runclock.Since(p.heartbeatAt) > stallAfter
		if p.conn != 0 && p.present() && silent != p.stalled {
			p.stalled = silent
			h.apply(game.Input{Kind: game.Stall, Who: p.record.ID, On: silent})
		}
	}
}

// SetSilent tells this zone, and each later one, whether the client's link has stopped
// answering. A run stops for that, as for a link that is lost. It never blocks.
func (c *Conn) SetSilent(silent bool) {
	c.silent.Store(silent)
	c.send(command{Silent: &silent})
}

// errInFight refuses to take a character out of the campaign.
var errInFight = &wire.Refusal{Code: wire.RefusedInFight, Reason: "You cannot leave in the middle of a fight."}

// Transfer takes the character out of its zone, has change send it to another realm, and
// enters the world again, wherever the store then says. Change is tried again for as
// long as its error is store.ErrInWorld.
func (c *Conn) Transfer(change func(context.Context) error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, a := c.route.Load(), c.attachment
	if r == nil || r.attachment != a || a.ended.Load() {
		return &wire.Refusal{Code: wire.RefusedBusy, Reason: c.world.words().Text("You are between {floors}. Try again in a moment.")}
	}
	ctx, cancel := runclock.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	a.ended.Store(true) // or a heartbeat might take the connection for lost
	left, err := leaveRequests(c.world.cfg.Bus, r.zone).Call(ctx, leaveRequest{Conn: r.id, Quit: true})
	switch {
	case err != nil:
	case left.Lingers:
		err = errInFight
	default:
		err = c.world.retry(ctx, func() error { return change(ctx) }, store.ErrInWorld)
	}
	if err == nil {
		c.lastView.Store(nil)
	}
	c.world.background(func() { c.reenter(a, 0) })
	return err
}
