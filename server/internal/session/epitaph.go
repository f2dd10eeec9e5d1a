package session

import (
	"context"

	"example.com/undercroft/game/wire"
)

// engrave tells of the player's epitaph, or changes it. Others will read it, so one who is
// muted keeps what they have.
func (s *Session) engrave(ctx context.Context, ask wire.Engrave) (wire.Reply, error) {
	if !s.playing() {
		return nil, s.notPlaying()
	}
	if ask.Opening != "" || ask.Closing != "" {
		if err := s.admin.MaySpeak(ctx); err != nil {
			return nil, err
		}
	}
	return s.hub.cfg.Runs.Engrave(ctx, s.self.ID, ask)
}
