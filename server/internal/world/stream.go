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

// stream is a zone's saves on their way to the store. One batch is under way
// at a time, so the store always holds a prefix of the zone's history. What
// comes meanwhile merges into the next, which never has more than one save for
// each character, however long the store is down.
type stream struct {
	lease   store.Lease
	unsent  saves
	sent    saves // nil if no batch is under way
	failing bool
	retryAt time.Time
}

type saves map[wire.CharacterID]store.Save

func newStream(lease store.Lease) stream { return stream{lease: lease, unsent: saves{}} }

func (st *stream) idle() bool { return st.sent == nil && len(st.unsent) == 0 }

// takeBack puts the batch that is under way beneath what has come since.
func (st *stream) takeBack() {
	if st.sent != nil {
		maps.Copy(st.sent, st.unsent)
		st.unsent, st.sent = st.sent, nil
	}
}

func (st *stream) batch() store.Batch {
	batch := store.Batch{Lease: st.lease}
	for _, id := range slices.Sorted(maps.Keys(st.unsent)) {
		batch.Saves = append(batch.Saves, st.unsent[id])
	}
	return batch
}

// save adds a character's newest record to the stream.
func (h *host) save(s *seat, record game.Character) {
	s.record, s.drifted = record, false
	h.stream.unsent[record.ID] = store.Save{Character: record, Epoch: s.epoch}
}

// release saves a character who has left, and lets go of the row. The seat
// stays until that is committed.
func (h *host) release(s *seat, d game.Departure) {
	s.record, s.leaving = d.Character, &d
	record := d.Character
	if d.Onward != nil {
		record = *d.Onward
	}
	h.stream.unsent[record.ID] = store.Save{Character: record, Epoch: s.epoch, Release: true}
}

// retain undoes release, for a character who is back in the zone.
func (h *host) retain(s *seat) {
	s.leaving = nil
	h.save(s, s.record)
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
	if st.sent != nil || len(st.unsent) == 0 || st.failing && time.Now().Before(st.retryAt) {
		return
	}
	batch := st.batch()
	err := h.world.chores.TrySend(h.id, func(ctx context.Context) {
		err := errFault
		defer func() {
			_ = h.do(context.Background(), func() { h.committed(err) }) // a host that has stopped has sent it all again
		}()
		err = h.world.cfg.Store.Commit(ctx, batch)
	})
	if err == nil {
		st.sent, st.unsent = st.unsent, saves{}
	}
}

// committed takes the outcome of the batch that was under way.
func (h *host) committed(err error) {
	st := &h.stream
	switch {
	case errors.Is(err, store.ErrFenced):
		h.world.cfg.Log.Warn("a zone has been taken over, and stops", "zone", h.id)
		h.abandon()
	case err != nil:
		st.takeBack()
		st.retryAt = time.Now().Add(retryEvery)
		if !st.failing {
			h.world.cfg.Log.Error("saving has failed; play goes on, and it will be tried again", "zone", h.id, "error", err)
			h.announceOutage(true, outageLine)
		}
	default:
		for id, save := range st.sent {
			if _, newer := st.unsent[id]; save.Release && !newer {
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
	h.zone, h.stream = nil, newStream(h.stream.lease)
	for _, s := range h.seats.byCharacter {
		h.seats.free(s)
	}
}

// saveLast saves everyone as the host stops, and lets go of the zone.
func (h *host) saveLast() {
	h.stream.takeBack()
	for id, s := range h.seats.byCharacter {
		if s.present() {
			record, _ := h.zone.Character(id)
			h.release(s, game.Departure{Character: record})
		}
	}
	batch, cfg := h.stream.batch(), h.world.cfg
	_ = h.world.chores.Send(context.Background(), h.id, func(ctx context.Context) { // the lanes outlive every host
		if err := commitLast(ctx, cfg.Store, batch); err != nil {
			cfg.Log.Error("the last save has failed: recent progress is lost", "zone", h.id, "characters", len(batch.Saves), "error", err)
		}
		_ = cfg.Store.ReleaseZone(ctx, batch.Lease) // the next claim takes it in any case
	})
}

func commitLast(ctx context.Context, to Store, batch store.Batch) error {
	const tries = 3
	var err error
	for try := 0; try < tries && len(batch.Saves) > 0; try++ {
		if err = to.Commit(ctx, batch); err == nil || errors.Is(err, store.ErrFenced) {
			break
		}
		time.Sleep(retryEvery)
	}
	return err
}
