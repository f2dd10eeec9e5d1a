package world

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const (
	// autosaveEvery is how often position and health are saved. Gains are saved at once.
	autosaveEvery = 3 * wire.Second
	// retryEvery is the pause after a failed save.
	retryEvery = time.Second
)

var (
	outageNotice   = wire.Line{Tone: wire.Warning, Text: "The server cannot save just now. Play on; it keeps trying."}
	recoveryNotice = wire.Line{Tone: wire.System, Text: "Saving works again. Nothing was lost."}
)

// queueSaves adds what one step or input has changed to the save queue, all in one
// batch, and reports whether there was anything.
func (h *host) queueSaves(out *game.Output) bool {
	for _, record := range out.Gained {
		h.save(h.players.byCharacter[record.ID], record)
	}
	for _, d := range out.Left {
		h.release(h.players.byCharacter[d.Character.ID], d)
	}
	if len(out.Letters)+len(out.Claimed)+len(out.Deaths) > 0 {
		h.saves.unsent.merge(saveBatch{letters: out.Letters, claimed: out.Claimed, deaths: out.Deaths})
	}
	h.saves.addMovements(out.Movements)
	if out.Run != nil {
		h.saveRun(out.Run)
	}
	return len(out.Gained)+len(out.Left)+len(out.Letters) > 0 || out.Run != nil
}

// save adds a character's newest record to the save queue. A run is saved whole instead.
func (h *host) save(p *player, record game.Character) {
	p.record, p.dirty = record, false
	if h.run.Run == nil {
		h.hold(p)
	}
}

// hold queues a save that keeps a character in the zone.
func (h *host) hold(p *player) {
	record := p.record
	h.saves.unsent.saves[record.ID] = store.Save{Character: record, Epoch: p.epoch}
}

// release saves a character who has left, and lets go of the row. The entry
// stays until that is committed.
func (h *host) release(p *player, d game.Departure) {
	p.record, p.leaving = d.Character, &d
	record := d.Character
	if d.Onward != nil {
		record = *d.Onward
	}
	h.saves.unsent.saves[record.ID] = store.Save{Character: record, Epoch: p.epoch, Release: true}
}

// retain undoes release, for a character who is back in the zone.
func (h *host) retain(p *player) {
	p.leaving, p.dirty = nil, false
	h.hold(p)
}

// saveFrom saves everyone as they stand in a zone.
func (h *host) saveFrom(zone *game.Zone) {
	for id, p := range h.players.byCharacter {
		if record, ok := zone.Character(id); ok && p.present() {
			h.save(p, record)
		}
	}
}

func (h *host) saveDirty() {
	for id, p := range h.players.byCharacter {
		if p.dirty && p.present() && h.run.Run == nil {
			p.dirty = false
			record, _ := h.zone.Character(id)
			was := p.record
			was.Played = record.Played
			if !reflect.DeepEqual(record, was) { // time alone is not worth a write
				h.save(p, record)
			}
		}
	}
}

// flush sends the next batch, if it is time for one.
func (h *host) flush() {
	q := &h.saves
	if q.unsent.began.IsZero() && !q.unsent.empty() {
		q.unsent.began = time.Now()
	}
	if q.sent != nil || q.unsent.empty() || q.failing && time.Now().Before(q.retryAt) {
		return
	}
	batch := q.unsent.forStore(q.lease, h.pack)
	doubtful := h.inDoubt(batch)
	if h.world.storeJobs.TrySend(h.id, func(ctx context.Context) { h.commit(ctx, batch, doubtful) }) != nil {
		return
	}
	q.sent, q.unsent = q.unsent, newSaveBatch()
	h.gauges.unsavedSince.Store(new(q.sent.began))
	for _, s := range releasesIn(batch) {
		h.players.byCharacter[s.Character.ID].releasing = true
	}
}

// commit runs in the zone's lane, and tells the host how it went.
func (h *host) commit(ctx context.Context, batch store.Batch, doubtful []store.Save) {
	var written releases
	to, err := h.world.cfg.Store, errFault
	defer func() {
		_ = h.do(context.Background(), func() { h.committed(err, written) }) // a host that has stopped has sent it all again
	}()
	err = commitOnce(ctx, to, batch, doubtful)
	if err != nil && !errors.Is(err, store.ErrFenced) {
		written, _ = readReleases(ctx, to, h.id, releasesIn(batch)) // or else they stay in doubt
	}
}

// committed takes the outcome of the batch that was under way.
func (h *host) committed(err error, written releases) {
	q := &h.saves
	q.sent.notifyWaiters(err)
	switch {
	case errors.Is(err, store.ErrFenced):
		h.world.cfg.Log.Warn("a zone has been taken over: its save was refused, and it stops", "zone", h.id)
		h.abandon()
	case err != nil:
		h.settleReleases(written)
		q.requeue()
		q.retryAt = time.Now().Add(retryEvery)
		if !q.failing {
			h.world.cfg.Log.Error("saving has failed; play goes on, and it will be tried again", "zone", h.id, "error", err)
			h.announceOutage(true, outageNotice)
		}
	default:
		h.world.cfg.Meter.Saved(time.Since(q.sent.began))
		h.gauges.unsavedSince.Store(nil)
		q.term = max(q.term, q.sent.term)
		h.runCommitted(q.sent.run)
		// In order, so that those who took the stairs together always arrive alike.
		for _, id := range slices.Sorted(maps.Keys(q.sent.saves)) {
			if q.sent.saves[id].Release {
				h.players.remove(h.players.byCharacter[id])
			}
		}
		q.sent = nil
		if q.failing {
			h.world.cfg.Log.Info("saving works again", "zone", h.id)
			h.announceOutage(false, recoveryNotice)
		}
		h.flush()
	}
}

// announceOutage tells the zone and its players whether saving works. Anyone
// who was caught on the stairs comes back, if the store is known not to have let them go.
func (h *host) announceOutage(failing bool, line wire.Line) {
	h.saves.failing, h.players.withheld = failing, false
	if h.zone == nil {
		return
	}
	h.apply(game.Input{Kind: game.Outage, On: failing})
	for _, p := range h.players.inOrder() {
		if p.present() || p.releasing {
			h.players.tell(p, line)
		} else if failing && p.conn != 0 {
			_ = h.join(p, p.conn) // or else they leave once it works
		}
	}
}

// abandon drops everything, because the store has given it to another owner.
// The connections enter again, wherever the rows now say.
func (h *host) abandon() {
	h.saves.unsent.notifyWaiters(errStopped)
	h.gauges.unsavedSince.Store(nil)
	h.zone, h.saves = nil, newSaveQueue(h.saves.lease)
	for _, p := range h.players.byCharacter {
		h.players.remove(p)
	}
}

// saveLast saves everyone as the host stops, and lets go of the zone.
func (h *host) saveLast() {
	h.closeZone()
	h.saves.requeue()
	for id, p := range h.players.byCharacter {
		if p.present() {
			record, _ := h.zone.Character(id)
			h.release(p, game.Departure{Character: record, Copy: h.id.Copy})
		}
	}
	batch, cfg := h.saves.unsent.forStore(h.saves.lease, h.pack), h.world.cfg
	doubtful := h.inDoubt(batch)
	_ = h.world.storeJobs.Send(context.Background(), h.id, func(ctx context.Context) { // the lanes outlive every host
		if err := commitLast(ctx, cfg.Store, batch, doubtful); err != nil {
			cfg.Log.Error("the last save has failed: recent progress is lost", "zone", h.id, "characters", len(batch.Saves), "error", err)
		}
		_ = cfg.Store.ReleaseZone(ctx, batch.Lease) // the next claim takes it in any case
		// Connections on other nodes move on now, and need not wait for a heartbeat.
		if h.players.remote {
			for _, p := range h.players.byCharacter {
				h.players.remove(p)
			}
			h.players.outgoing.Flush()
		}
	})
}

func commitLast(ctx context.Context, to Store, batch store.Batch, doubtful []store.Save) error {
	const tries = 3
	var err error
	for try := 0; try < tries && (len(batch.Saves)+len(batch.Letters) > 0 || batch.Run != nil); try++ {
		err = commitOnce(ctx, to, batch, doubtful)
		if err == nil || errors.Is(err, store.ErrFenced) {
			break
		}
		time.Sleep(retryEvery)
	}
	return err
}
