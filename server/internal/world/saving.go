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
	// driftEvery is how often position and health are saved. Gains are saved at once.
	driftEvery = 3 * wire.Second
	// retryEvery is the pause after a failed save.
	retryEvery = time.Second
)

var (
	outageLine   = wire.Line{Tone: wire.Warning, Text: "The server cannot save just now. Play on; it keeps trying."}
	recoveryLine = wire.Line{Tone: wire.System, Text: "Saving works again. Nothing was lost."}
)

// keep adds what one step or input has changed to the stream, all in one
// chapter, and reports whether there was anything.
func (h *host) keep(out *game.Output) bool {
	for _, record := range out.Gained {
		h.save(h.seats.byCharacter[record.ID], record)
	}
	for _, d := range out.Left {
		h.release(h.seats.byCharacter[d.Character.ID], d)
	}
	if len(out.Letters)+len(out.Claimed)+len(out.Deaths) > 0 {
		h.stream.unsent.extend(chapter{letters: out.Letters, claimed: out.Claimed, deaths: out.Deaths})
	}
	return len(out.Gained)+len(out.Left)+len(out.Letters) > 0
}

// save adds a character's newest record to the stream.
func (h *host) save(s *seat, record game.Character) {
	s.record, s.drifted = record, false
	h.stream.unsent.saves[record.ID] = store.Save{Character: record, Epoch: s.epoch}
}

// release saves a character who has left, and lets go of the row. The seat
// stays until that is committed.
func (h *host) release(s *seat, d game.Departure) {
	s.record, s.leaving = d.Character, &d
	record := d.Character
	if d.Onward != nil {
		record = *d.Onward
	}
	h.stream.unsent.saves[record.ID] = store.Save{Character: record, Epoch: s.epoch, Release: true}
}

// retain undoes release, for a character who is back in the zone.
func (h *host) retain(s *seat) {
	s.leaving = nil
	h.save(s, s.record)
}

// saveFrom saves everyone as they stand in a zone.
func (h *host) saveFrom(zone *game.Zone) {
	for id, s := range h.seats.byCharacter {
		if record, ok := zone.Character(id); ok && s.present() {
			h.save(s, record)
		}
	}
}

func (h *host) saveDrift() {
	for id, s := range h.seats.byCharacter {
		if s.drifted && s.present() {
			s.drifted = false
			record, _ := h.zone.Character(id)
			was := s.record
			if was.Played = record.Played; !reflect.DeepEqual(record, was) { // time alone is not worth a write
				h.save(s, record)
			}
		}
	}
}

// flush sends the next batch, if it is time for one.
func (h *host) flush() {
	st := &h.stream
	if st.unsent.began.IsZero() && !st.unsent.empty() {
		st.unsent.began = time.Now()
	}
	if st.sent != nil || st.unsent.empty() || st.failing && time.Now().Before(st.retryAt) {
		return
	}
	batch := st.unsent.batch(st.lease)
	err := h.world.chores.TrySend(h.id, func(ctx context.Context) {
		err := errFault
		defer func() {
			_ = h.do(context.Background(), func() { h.committed(err) }) // a host that has stopped has sent it all again
		}()
		err = h.world.cfg.Store.Commit(ctx, batch)
	})
	if err == nil {
		st.sent, st.unsent = st.unsent, newChapter()
		h.gauges.unsavedSince.Store(new(st.sent.began))
	}
}

// committed takes the outcome of the batch that was under way.
func (h *host) committed(err error) {
	st := &h.stream
	st.sent.answer(err)
	switch {
	case errors.Is(err, store.ErrFenced):
		h.world.cfg.Log.Warn("a zone has been taken over: its save was refused, and it stops", "zone", h.id)
		h.abandon()
	case err != nil:
		st.takeBack()
		st.retryAt = time.Now().Add(retryEvery)
		if !st.failing {
			h.world.cfg.Log.Error("saving has failed; play goes on, and it will be tried again", "zone", h.id, "error", err)
			h.announceOutage(true, outageLine)
		}
	default:
		h.world.cfg.Meter.Saved(time.Since(st.sent.began))
		h.gauges.unsavedSince.Store(nil)
		st.term = max(st.term, st.sent.term)
		// In order, so that those who took the stairs together always arrive alike.
		for _, id := range slices.Sorted(maps.Keys(st.sent.saves)) {
			if _, newer := st.unsent.saves[id]; st.sent.saves[id].Release && !newer {
				h.seats.free(h.seats.byCharacter[id])
			}
		}
		if st.sent = nil; st.failing {
			h.world.cfg.Log.Info("saving works again", "zone", h.id)
			h.announceOutage(false, recoveryLine)
		}
		h.flush()
	}
}

// announceOutage tells the zone and its players whether saving works. Anyone
// who was caught on the stairs comes back.
func (h *host) announceOutage(failing bool, line wire.Line) {
	if h.stream.failing = failing; h.zone == nil {
		return
	}
	h.apply(game.Input{Kind: game.Outage, On: failing})
	for _, s := range h.seats.byCharacter {
		if s.present() {
			h.seats.tell(s, line)
		} else if failing && s.line != 0 {
			_ = h.seat(s, s.line) // fails only without a zone
		}
	}
}

// abandon drops everything, because the store has given it to another owner.
// The lines enter again, wherever the rows now say.
func (h *host) abandon() {
	h.stream.unsent.answer(errStopped)
	h.gauges.unsavedSince.Store(nil)
	h.zone, h.stream = nil, newStream(h.stream.lease)
	for _, s := range h.seats.byCharacter {
		h.seats.free(s)
	}
}

// saveLast saves everyone as the host stops, and lets go of the zone.
func (h *host) saveLast() {
	h.closeZone()
	h.stream.takeBack()
	for id, s := range h.seats.byCharacter {
		if s.present() {
			record, _ := h.zone.Character(id)
			h.release(s, game.Departure{Character: record, Copy: h.id.Copy})
		}
	}
	batch, cfg := h.stream.unsent.batch(h.stream.lease), h.world.cfg
	_ = h.world.chores.Send(context.Background(), h.id, func(ctx context.Context) { // the lanes outlive every host
		if err := commitLast(ctx, cfg.Store, batch); err != nil {
			cfg.Log.Error("the last save has failed: recent progress is lost", "zone", h.id, "characters", len(batch.Saves), "error", err)
		}
		_ = cfg.Store.ReleaseZone(ctx, batch.Lease) // the next claim takes it in any case
		// Lines on other nodes move on now, and need not wait for a roll call.
		if h.seats.remote {
			for _, s := range h.seats.byCharacter {
				h.seats.free(s)
			}
		}
	})
}

func commitLast(ctx context.Context, to Store, batch store.Batch) error {
	const tries = 3
	var err error
	for try := 0; try < tries && len(batch.Saves)+len(batch.Letters) > 0; try++ {
		if err = to.Commit(ctx, batch); err == nil || errors.Is(err, store.ErrFenced) {
			break
		}
		time.Sleep(retryEvery)
	}
	return err
}
