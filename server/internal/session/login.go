package session

import (
	"context"
	"errors"
	"math/rand/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

func (s *Session) greet(ctx context.Context) (wire.Greeting, error) {
	cfg := s.hub.cfg
	online, err := cfg.Store.CountOnline(ctx)
	greeting := wire.Greeting{Title: cfg.Pack.Title(), Tagline: cfg.Pack.Tagline(), Online: online, HasKey: s.identity.Key != "", Note: account.Flaw(s.identity.User)}
	if err == nil {
		greeting.Suggested, err = s.suggest(ctx, s.identity.User)
	}
	return greeting, err
}

func (s *Session) suggest(ctx context.Context, wanted string) (name string, err error) {
	for name = range account.Candidates(wanted, rand.IntN) {
		var taken bool
		if taken, err = s.hub.cfg.Store.SkeletonTaken(ctx, account.Skeleton(name)); !taken {
			break
		}
	}
	return name, err
}

func (s *Session) create(ctx context.Context, name string) error {
	if flaw := account.Flaw(name); flaw != "" {
		return &wire.Refusal{Reason: flaw}
	}
	made, err := s.hub.cfg.Store.CreateCharacter(ctx, store.Newcomer{Key: s.identity.Key, Name: name, Skeleton: account.Skeleton(name)})
	if errors.Is(err, store.ErrNameTaken) {
		return &wire.Refusal{Reason: "That name, or one that looks just like it, is taken."}
	} else if err != nil {
		return err
	}
	return s.line.Enter(made.ID)
}
