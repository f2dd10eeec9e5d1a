package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
)

var errOutside = &wire.Refusal{Reason: "Enter the dungeon first."}

// zoneEnd is the session as its line sees it. Updates go by way of the presence,
// which holds back what the player ignores and shows their views to watchers.
type zoneEnd struct{ s *Session }

func (z zoneEnd) Deliver(update wire.Update) {
	if update.View != nil {
		z.s.visitor.Saw(update.View)
	}
	if p := z.s.presence.Load(); p != nil {
		p.Deliver(update)
	} else {
		z.s.mail.Deliver(update)
	}
}

func (z zoneEnd) End(farewell *wire.Farewell) { z.s.mail.End(farewell) }

// appear puts a character among the other players, and then in the world.
func (s *Session) appear(ctx context.Context, character store.Profile) error {
	p, err := s.hub.cfg.Commons.Prepare(ctx, character, s.line, s.mail)
	if err != nil {
		return err
	}
	s.presence.Store(p)
	s.visitor.Appear(character)
	if err := s.line.Enter(character.ID); err != nil {
		s.vanish()
		return err
	}
	p.Arrive(ctx)
	return nil
}

func (s *Session) vanish() {
	s.visitor.Vanish()
	if p := s.presence.Swap(nil); p != nil {
		p.Close()
	}
}

// mingle answers a request that only a character in the world can make.
func (s *Session) mingle(ctx context.Context, request wire.Request) (wire.Reply, error) {
	p := s.presence.Load()
	if p == nil {
		return nil, errOutside
	}
	if social.Intrusive(request) {
		if err := s.visitor.MaySpeak(ctx); err != nil {
			return nil, err
		}
	}
	switch r := request.(type) {
	case wire.Say:
		return wire.Done{}, p.Say(ctx, r)
	case wire.Ignore:
		return p.Ignore(ctx, r)
	case wire.PartyOrder:
		return wire.Done{}, p.Order(ctx, r)
	case wire.ListMail:
		return p.Mail(ctx)
	case wire.Collect:
		return p.Collect(ctx, r.ID)
	case wire.Watch:
		return wire.Done{}, s.watch(ctx, p, r.Name)
	case wire.Watchable:
		return wire.Done{}, p.SetWatchable(ctx, r.Allow)
	}
	return nil, errUnknown
}

func (s *Session) watch(ctx context.Context, p *social.Presence, name string) error {
	err := p.Watch(ctx, name)
	if name == "" {
		s.mail.dropWatched()
	}
	return err
}
