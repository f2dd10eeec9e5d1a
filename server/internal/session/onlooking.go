package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
)

// visitorName is what a player is told of a watcher who has no character.
const visitorName = "A visitor"

// readRecording answers with a part of a recording, whoever asks.
func (s *Session) readRecording(ctx context.Context, ask wire.AskRecording) (wire.Recording, error) {
	if _, _, err := s.characters(ctx); err != nil {
		return wire.Recording{}, err
	}
	s.recorder.Wait(ctx) // for the end of the player's own run
	part, err := s.hub.cfg.Recordings.Read(ctx, s.account(), ask)
	if err == nil {
		s.onlooking.Store(true)
	}
	return part, err
}

// watch starts or stops watching a player, in the world or from outside it.
func (s *Session) watch(ctx context.Context, r wire.Watch) error {
	if social.Intrusive(r) {
		if err := s.mayWatch(ctx); err != nil {
			return err
		}
	}
	var err error
	if p := s.presence.Load(); p != nil {
		err = p.Watch(ctx, r.Name)
	} else if s.spectator != nil {
		err = s.spectator.Watch(ctx, r.Name)
	}
	if r.Name == "" {
		s.updates.dropWatched()
	} else if err == nil {
		s.onlooking.Store(true)
	}
	return err
}

// mayWatch checks for a ban or a mute. Outside the world it also gives the session a
// spectator, under a name of its account's, so that whoever ignores that is not watched.
func (s *Session) mayWatch(ctx context.Context) error {
	if s.presence.Load() == nil {
		owned, _, err := s.characters(ctx)
		if err != nil {
			return err
		}
		self := store.Profile{Account: s.account(), Name: visitorName}
		if len(owned) > 0 {
			self.Name = owned[0].Name
		}
		if s.spectator == nil {
			s.spectator = s.hub.cfg.Social.NewSpectator(self, s.updates)
		}
	}
	return s.admin.MaySpeak(ctx)
}

func (s *Session) closeSpectator() {
	if s.spectator != nil {
		s.spectator.Close()
		s.spectator = nil
		s.updates.dropWatched()
	}
}
