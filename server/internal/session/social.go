package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
)

func (s *Session) notPlaying() error {
	return s.hub.Words().Refusal(wire.RefusedNotPlaying, "Enter the {dungeon} first.")
}

// worldClient is the session as its world.Conn sees it. Updates go by way of the presence,
// which holds back what the player ignores and shows their views to watchers.
type worldClient struct{ s *Session }

func (z worldClient) Deliver(update wire.Update) {
	z.s.recorder.Record(update) // first, so that whoever sees the end of a run finds it recorded
	if update.View != nil && update.View.Run != nil && !update.View.Run.Over {
		z.s.checkSilence()
	}
	if p := z.s.presence.Load(); p != nil {
		p.Deliver(update)
	} else {
		z.s.updates.Deliver(update)
	}
}

func (z worldClient) End(farewell *wire.Farewell) {
	z.s.recorder.Stop()
	z.s.updates.End(farewell)
}

// openPresence puts a character among the other players, and then in the world.
func (s *Session) openPresence(ctx context.Context, character store.Profile) error {
	p, err := s.hub.cfg.Social.Prepare(ctx, character, s.conn, s.updates)
	if err != nil {
		return err
	}
	s.self = character
	s.closeSpectator()
	s.recorder.Follow(character.ID)
	s.presence.Store(p)
	s.admin.SetPlaying(character)
	if err := s.conn.Enter(character.ID); err != nil {
		s.closePresence()
		return err
	}
	p.Arrive(ctx)
	s.tellBulletins(ctx, character)
	s.welcome(ctx, p, character)
	return nil
}

func (s *Session) closePresence() {
	s.self = store.Profile{}
	s.recorder.Stop()
	s.admin.ClearPlaying()
	if p := s.presence.Swap(nil); p != nil {
		p.Close()
	}
}

// serveSocial answers a request that only a character in the world can make.
func (s *Session) serveSocial(ctx context.Context, request wire.Request) (wire.Reply, error) {
	p := s.presence.Load()
	if p == nil {
		return nil, s.notPlaying()
	}
	if social.Intrusive(request) {
		if err := s.admin.MaySpeak(ctx); err != nil {
			return nil, err
		}
	}
	switch r := request.(type) {
	case wire.Say:
		return wire.Done{}, p.Say(ctx, r)
	case wire.UseCommand:
		return p.UseCommand(ctx, r)
	case wire.FileReport:
		return s.report(ctx, p, r)
	case wire.Ignore:
		return p.Ignore(ctx, r)
	case wire.Befriend:
		return p.Befriend(ctx, r)
	case wire.PartyOrder:
		return wire.Done{}, p.ChangeParty(ctx, r)
	case wire.ListMail:
		return p.Mail(ctx)
	case wire.Collect:
		return p.Collect(ctx, r.ID)
	case wire.SendParcel:
		return p.SendParcel(ctx, r)
	case wire.AskDuel:
		return wire.Done{}, p.AskDuel(ctx, r.Name)
	case wire.AskTrade:
		return wire.Done{}, p.AskTrade(ctx, r.Name)
	case wire.Watchable:
		return wire.Done{}, p.SetWatchable(ctx, r.Allow)
	}
	return nil, errUnknown
}
