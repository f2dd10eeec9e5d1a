package session

import (
	"context"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/people"
	"example.com/undercroft/server/internal/store"
)

// renameWithin is how long a session has to take up its character's new name.
const renameWithin = 10 * time.Second

// followChange brings an account's sessions into line with a change made on any node.
func (h *Hub) followChange(change people.Change) {
	h.each(func(s *Session) {
		switch {
		case s.account() != change.Account:
		case change.Erased != nil:
			s.evicted.Store(true) // so that it is given no code
			adminClient{s}.Expel(change.Erased)
		default:
			go s.followRename(change.Renamed)
		}
	})
}

func (s *Session) followRename(id wire.CharacterID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.self.ID == id {
		s.takeNewName(context.Background())
	}
}

// takeNewName gives the session a new presence if its character has been renamed, since all
// that a presence says and hears goes by the name. The caller holds s.mu.
func (s *Session) takeNewName(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, renameWithin)
	defer cancel()
	if err := s.replacePresence(ctx); err != nil {
		s.hub.logFailure("taking a new name", err)
		s.updates.End(&wire.Farewell{Reason: "Your character has been renamed. Connect again to play on.", Passing: true})
	}
}

func (s *Session) replacePresence(ctx context.Context) error {
	owned, err := s.hub.cfg.Store.Characters(ctx, s.self.Account)
	i := slices.IndexFunc(owned, func(p store.Profile) bool { return p.ID == s.self.ID && p.Name != s.self.Name })
	if err != nil || i < 0 {
		return err
	}
	renamed := s.self
	renamed.Name = owned[i].Name
	p, err := s.hub.cfg.Social.Prepare(ctx, renamed, s.conn, s.updates)
	if err != nil {
		return err
	}
	s.self = renamed
	s.presence.Swap(p).Close()
	s.admin.ClearPlaying()
	s.admin.SetPlaying(renamed)
	p.Arrive(ctx)
	s.tell("You are now called " + renamed.Name + ".")
	for _, line := range p.Notices(ctx) { // word of which may have come between the two presences
		s.tell(line)
	}
	return nil
}
