package people

import (
	"context"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// retryEvery is the pause in which a zone can save a character that it has been told to let go.
const retryEvery = 50 * time.Millisecond

// DeleteCharacter takes a character out of the world, wherever it is and whatever it is
// doing, and deletes it.
func (s *Service) DeleteCharacter(ctx context.Context, who store.Profile) error {
	ctx, cancel := detach(ctx)
	defer cancel()
	farewell := &wire.Farewell{Reason: who.Name + " has been deleted."}
	return s.remove(ctx, farewell, func() ([]store.Profile, error) { return []store.Profile{who}, nil },
		func() error { return s.cfg.Store.People().DeleteCharacter(ctx, who.ID) })
}

// Erase ends an account's sessions with a farewell, and deletes it with its characters.
// What it must not shed stays for a while, under no name: see [store.People.Erase].
func (s *Service) Erase(ctx context.Context, account store.AccountID, farewell *wire.Farewell) error {
	ctx, cancel := detach(ctx)
	defer cancel()
	news := Change{Account: account, Erased: farewell}
	changes(s.cfg.Bus).Publish(news)
	err := s.remove(ctx, farewell, func() ([]store.Profile, error) { return s.cfg.Store.Characters(ctx, account) }, func() error {
		_, err := s.cfg.Store.People().Erase(ctx, account)
		return err
	})
	if err == nil {
		changes(s.cfg.Bus).Publish(news) // for any that came in meanwhile
	}
	return err
}

// remove dismisses some characters from their zones until commit finds none of them held. A
// zone saves all its players together, so one that still had a deleted character would lose the rest.
func (s *Service) remove(ctx context.Context, farewell *wire.Farewell, list func() ([]store.Profile, error), commit func() error) error {
	for {
		mates, err := s.dismiss(ctx, farewell, list)
		if err == nil {
			err = commit()
		}
		switch {
		case err == nil:
			s.cfg.Social.RefreshParty(mates)
			s.editSoon()
			return nil
		case errors.Is(err, store.ErrNotFound):
			return refuse(wire.RefusedAlready, "It has been deleted already.")
		case ctx.Err() != nil:
			return refuse(wire.RefusedUnavailable, "The world has not let go of the character yet, so nothing was deleted. Try again in a minute.")
		case !errors.Is(err, store.ErrInWorld):
			return err
		}
		time.Sleep(retryEvery)
	}
}

// dismiss tells the zones of some characters to let go of them, and returns the members of their parties.
func (s *Service) dismiss(ctx context.Context, farewell *wire.Farewell, list func() ([]store.Profile, error)) (mates []wire.Member, err error) {
	characters, err := list()
	if err != nil {
		return nil, err
	}
	for _, c := range characters {
		party, errParty := s.cfg.Store.Parties().Of(ctx, c.ID)
		zone, errZone := s.cfg.Store.People().Whereabouts(ctx, c.ID)
		if err := errors.Join(errParty, errZone); err != nil {
			return nil, err
		}
		mates = append(mates, party.Members...)
		if zone == (wire.ZoneID{}) {
			continue
		}
		if err := unlessAbsent(s.cfg.World.Dismiss(ctx, zone, c.ID, farewell)); err != nil {
			return nil, err
		}
	}
	return mates, nil
}

// AwaitRecordings replaces names in the stored recordings now, and reports whether that was
// finished in the time given. What is left is done later.
func (s *Service) AwaitRecordings(ctx context.Context, within time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	return s.cfg.Recordings.MakeEdits(ctx) == nil
}
