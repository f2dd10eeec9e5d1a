package people

import (
	"context"
	"errors"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

// Rename changes a character's name, and its body's if that is in a zone. Nobody is disconnected.
func (s *Service) Rename(ctx context.Context, r account.Renaming) error {
	ctx, cancel := detach(ctx)
	defer cancel()
	was, err := s.cfg.Accounts.Rename(ctx, r)
	if err != nil {
		return err
	}
	// Those who ignore them learn the name before anything can be said under it.
	s.warn("update ignores after a rename", s.cfg.Social.RefreshPrivacy(ctx, was.Account))
	changes(s.cfg.Bus).Publish(Change{Account: was.Account, Renamed: was.ID})
	s.warn("rename a body", s.renameBody(ctx, was.ID, r.Name))
	party, err := s.cfg.Store.Parties().Of(ctx, was.ID)
	s.warn("tell a party of a rename", err)
	s.cfg.Social.RefreshParty(party.Members)
	s.editSoon()
	return nil
}

func (s *Service) renameBody(ctx context.Context, id wire.CharacterID, name string) error {
	zone, err := s.cfg.Store.People().Whereabouts(ctx, id)
	if err != nil || zone == (wire.ZoneID{}) {
		return err
	}
	return unlessAbsent(s.cfg.World.Edit(ctx, zone, id, game.Edit{Kind: game.Rename, Name: name}))
}

// unlessAbsent passes over a zone's answer that it is not loaded, or that the character has
// left. Whichever has it next reads the store.
func unlessAbsent(err error) error {
	if _, refused := errors.AsType[*wire.Refusal](err); refused {
		return nil
	}
	return err
}
