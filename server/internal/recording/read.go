package recording

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Reads past these limits wait. Anyone may ask, and each costs some milliseconds.
const readsPerSecond, readBurst = 30, 120

// One refusal serves for all that is not shown, so that it gives away nobody's privacy.
var (
	errNone = &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "There is no recording of that run to show.", Missing: true}
	errBusy = &wire.Refusal{Code: wire.RefusedUnavailable, Reason: "Many recordings are being played just now. Please try again in a moment."}
)

// Read answers a request of an account's, which is zero for a stranger. An error that
// the player should read is a *wire.Refusal.
func (s *Service) Read(ctx context.Context, viewer store.AccountID, ask wire.AskRecording) (wire.Recording, error) {
	run, err := s.cfg.MaySee(ctx, viewer, ask.Run)
	if err != nil {
		return wire.Recording{}, err
	}
	ask.Run = run
	visible, err := s.cfg.Store.Recordings().Of(ctx, ask.Run, viewer)
	if err != nil {
		return wire.Recording{}, err
	}
	chosen, err := choose(visible, ask.Name)
	if err != nil {
		return wire.Recording{}, err
	}
	if s.reads.Wait(ctx) != nil {
		return wire.Recording{}, errBusy
	}
	part, err := s.readPart(ctx, ask, chosen)
	for _, r := range visible {
		part.Names = append(part.Names, r.Name)
	}
	return part, err
}

func choose(visible []store.Recording, name string) (store.Recording, error) {
	if len(visible) == 0 {
		return store.Recording{}, errNone
	}
	if name == "" {
		return visible[max(0, slices.IndexFunc(visible, func(r store.Recording) bool { return r.Own }))], nil
	}
	i := slices.IndexFunc(visible, func(r store.Recording) bool { return strings.EqualFold(r.Name, name) })
	if i < 0 {
		return store.Recording{}, &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: "That run has no recording of that name to show.", Suggestion: visible[0].Name, Missing: true}
	}
	return visible[i], nil
}

func (s *Service) readPart(ctx context.Context, ask wire.AskRecording, of store.Recording) (wire.Recording, error) {
	at := ask.At
	if at < 0 {
		at = max(0, of.Length+at)
	}
	chunk, err := s.cfg.Store.Recordings().ChunkAt(ctx, ask.Run, of.Member, at)
	if errors.Is(err, store.ErrNotFound) { // it has just been pruned
		return wire.Recording{}, errNone
	}
	if err != nil {
		return wire.Recording{}, err
	}
	part := wire.Recording{Run: ask.Run, Name: of.Name, Start: chunk.Start, End: chunk.Start + chunk.Length}
	part.Length = max(of.Length, part.End) // it may just have grown
	part.Frames, err = s.codec.unpack(chunk)
	if err == nil && part.End <= min(at, of.Length-1) {
		err = errors.New("a chunk is missing")
	}
	if err != nil {
		return wire.Recording{}, s.explain(ask.Run, of, at, err)
	}
	part.Floors, err = s.cfg.Store.Recordings().Floors(ctx, ask.Run, of.Member)
	return part, err
}

// explain words why a chunk cannot be played, and gives the operator the detail.
func (s *Service) explain(run wire.RunID, of store.Recording, at wire.Tick, err error) error {
	if errors.Is(err, errLaterFormat) {
		return &wire.Refusal{Code: wire.RefusedUnavailable, Reason: "That recording was made by a later release of the server."}
	}
	s.faults.Do(func() {
		s.cfg.Log.Error("a recording is damaged", "run", run, "name", of.Name, "tick", at, "error", err)
	})
	seconds := min(at, of.Length) / wire.Second
	return &wire.Refusal{Code: wire.RefusedUnavailable, Reason: fmt.Sprintf("The recording is damaged at %d:%02d.", seconds/60, seconds%60)}
}
