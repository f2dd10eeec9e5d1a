package session

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Each run is kept for good, so they cannot be started faster than they can be lost.
const (
	startEvery = 5 * time.Second
	startBurst = 10
)

// serveRuns answers a request about runs, whoever asks.
func (s *Session) serveRuns(ctx context.Context, request wire.Request) (wire.Reply, error) {
	owned, _, err := s.characters(ctx)
	if err != nil {
		return nil, err
	}
	runs := s.hub.cfg.Runs
	switch r := request.(type) {
	case wire.StartRun:
		return wire.Done{}, s.startRun(ctx, owned, r)
	case wire.LeaveRun:
		return wire.Done{}, s.leaveRun(owned)
	case wire.AskDelves:
		return runs.Delves(ctx, s.account(), s.self.ID)
	case wire.AskRun:
		s.recorder.Wait(ctx) // so that it knows of the recording of a run that has just ended
		return runs.Report(ctx, s.account(), r.ID)
	case wire.AskRuns:
		if r.Name == "" && s.self.ID == 0 {
			return nil, &wire.Refusal{Code: wire.RefusedInvalid, Reason: "Give the name of a character.", Misuse: true}
		}
		if r.Name == "" {
			r.Name = s.self.Name
		}
		return runs.Runs(ctx, r.Name)
	case wire.AskBoard:
		return runs.Board(ctx, r)
	}
	return nil, errUnknown
}

func (s *Session) startRun(ctx context.Context, owned []store.Profile, ask wire.StartRun) error {
	if s.playing() {
		ask.Character = s.self.Name
	}
	p, exists := named(owned, ask.Character)
	if p.Run != "" && !p.RunOver {
		return s.hub.cfg.Runs.UnderWay()
	}
	entry, err := s.hub.cfg.Runs.Prepare(ctx, s.account(), p.ID, ask)
	if err != nil {
		return err
	}
	if !s.starts.Allow() {
		return s.hub.Words().Refusal(wire.RefusedTooFast, "You are starting {delves} too fast. Wait a few seconds.")
	}
	if !exists {
		p, err = s.makeCharacter(ctx, ask.Character)
		if err != nil {
			return err
		}
	}
	if err := s.changeRealm(ctx, p, func(ctx context.Context) error { return entry.Take(ctx, p.ID, p.Name) }); err != nil {
		return err
	}
	if presence := s.presence.Load(); presence != nil && ask.Party && !ask.Join {
		presence.AnnounceRun()
	}
	return nil
}

func (s *Session) leaveRun(owned []store.Profile) error {
	p, _ := named(owned, s.self.Name)
	switch {
	case !s.playing():
		return s.notPlaying()
	case p.Run == "":
		return nil
	case !p.RunOver:
		return s.hub.cfg.Runs.UnderWay()
	}
	return s.conn.Transfer(func(ctx context.Context) error { return s.hub.cfg.Runs.Leave(ctx, p.ID) })
}

// changeRealm has change send a character to another realm, and plays it there. One that
// is in the world is taken over first, as at any login.
func (s *Session) changeRealm(ctx context.Context, p store.Profile, change func(context.Context) error) error {
	if !s.playing() {
		if err := s.admin.Admit(ctx, p.Account); err != nil { // before a try is spent
			return err
		}
		refusal := change(ctx)
		if refusal != nil && !errors.Is(refusal, store.ErrInWorld) {
			return refusal
		}
		if err := s.enter(ctx, p); err != nil || refusal == nil {
			return err
		}
	}
	return s.conn.Transfer(change)
}

// resume plays a character in its run, if that is under way, and otherwise in the campaign.
func (s *Session) resume(ctx context.Context, p store.Profile) error {
	if !p.RunOver {
		return s.enter(ctx, p)
	}
	err := s.changeRealm(ctx, p, func(ctx context.Context) error { return s.hub.cfg.Runs.Leave(ctx, p.ID) })
	if err == nil {
		s.tell(s.hub.Words().Text("Your last {delve} is over. Its account is among your runs, under /delve."))
	}
	return err
}
