package world

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// A zone that panics maxFaults times within faultWindow is given up. An extension that
// panics as often in one zone, however seldom, is given up in its place.
const (
	maxFaults   = 3
	faultWindow = time.Minute
)

// runRecovering runs something on the host's goroutine. A panic in it costs this zone
// its creatures and what lay on the ground, and costs no other zone anything.
// What it has for the players of another node goes there in one message.
func (h *host) runRecovering(work func()) { _ = h.attempt(work) } // a panic is logged

// attempt is runRecovering for work that somebody waits for. The error says whose panic cut it short.
func (h *host) attempt(work func()) (err error) {
	defer h.players.outgoing.Flush()
	defer func() {
		if cause := recover(); cause != nil {
			err = errFault
			if _, ofExtension := cause.(*game.Fault); ofExtension {
				err = errCulprit
			}
			h.recoverFrom(cause, debug.Stack())
		}
	}()
	work()
	return nil
}

func (h *host) recoverFrom(cause any, stack []byte) {
	h.faults = slices.DeleteFunc(h.faults, func(at time.Time) bool { return time.Since(at) > faultWindow })
	if fault, ok := cause.(*game.Fault); ok {
		h.blame(fault)
	} else {
		h.faults = append(h.faults, time.Now())
		h.world.cfg.Log.Error("a zone has panicked", "zone", h.id, "cause", cause, "stack", string(stack))
	}
	if h.zone == nil {
		return
	}
	h.writeReplayAsync(fmt.Sprint("panic: ", cause))

	// The zone is damaged, but its journal can give it back as it was an instant
	// before. Failing that, the newest saved records will do.
	if before, err := h.journal.Rewind(); err == nil {
		h.saveFrom(before)
		h.closeRewound(before)
	}
	if len(h.faults) >= maxFaults {
		h.world.cfg.Log.Error("a zone keeps failing; its players are sent to the entrance", "zone", h.id)
		h.world.quarantine(h.id)
		h.evacuate(h.world.words().Text("That {floor} keeps failing, so you have been moved somewhere safe."))
		return
	}
	h.runRecovering(func() {
		h.restart(wire.Line{Tone: wire.System, Text: h.world.words().Text("The {floor} shudders and settles: the server has recovered from a fault.")})
	})
}

// closeRewound is closeZone for the zone as it was before a panic. What it settles
// may be the very thing that panicked, and is then given up.
func (h *host) closeRewound(zone *game.Zone) {
	defer func() {
		if cause := recover(); cause != nil {
			h.world.cfg.Log.Error("a zone that has panicked could not settle its rolls", "zone", h.id, "cause", cause)
		}
	}()
	h.zone = zone
	out := zone.Apply(game.Input{Kind: game.Close})
	h.queueSaves(out)
	h.publish(out)
}

// restart makes the zone afresh, and brings its players back from their records.
func (h *host) restart(news wire.Line) {
	if h.spent() { // and its players are on their way out
		h.zone = nil
		return
	}
	h.releaseMoved()
	if err := h.build(); err != nil {
		h.world.cfg.Log.Warn("a zone could not be made again; its players are sent to the entrance", "zone", h.id, "error", err)
		h.evacuate(h.world.words().Text("That {floor} is gone, so you have been moved somewhere safe."))
		return
	}
	h.apply(game.Input{Kind: game.Outage, On: h.saves.failing})
	h.syncDate()
	for _, p := range h.players.inOrder() {
		p.sentAt, p.stalled = 0, false
		if !p.present() {
			continue
		}
		h.players.tell(p, news)
		record := p.record
		if h.world.cfg.KeepPlaces {
			record.Arrival = game.InPlace
		}
		h.apply(game.Input{Kind: game.Join, Character: &record, Party: p.party, RoundTrip: p.roundTrip, Graves: p.graves})
		if p.conn == 0 {
			h.apply(game.Input{Kind: game.Drop, Who: p.record.ID})
		}
	}
}

// releaseMoved sends on those whose floor the pack no longer has at this address.
func (h *host) releaseMoved() {
	for _, p := range h.players.byCharacter {
		if !p.present() || h.isFloorOf(p.record) {
			continue
		}
		record := h.world.adapt(p.record)
		why := h.world.words().Textf("The world has been changed, and this {floor} is now %s.", record.Floor().Label(h.world.words()))
		if !h.world.Pack().HasFloorOf(&p.record) {
			why = h.world.words().Text("That {floor} is gone, so you have been moved somewhere safe.")
		}
		h.players.tell(p, wire.Line{Tone: wire.System, Text: why})
		h.release(p, game.Departure{Character: record})
	}
}

// evacuate gives the zone up, and sends its players to the dungeon's entrance. A run
// has nowhere else to go, and ends.
func (h *host) evacuate(why string) {
	h.zone = nil
	if h.run.Run != nil && h.run.Outcome == "" && !h.spent() {
		why = h.world.words().Text("The server cannot go on with this {delve}, so it ends here.")
		h.saveRun(h.run.Abandoned())
	}
	for _, p := range h.players.byCharacter {
		if p.present() {
			h.players.tell(p, wire.Line{Tone: wire.System, Text: why})
			h.release(p, game.Departure{Character: p.record, Onward: new(p.record.AtEntrance())})
		}
	}
	h.flush()
}
