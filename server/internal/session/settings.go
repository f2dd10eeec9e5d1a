package session

import (
	"context"

	"example.com/undercroft/game/wire"
)

var errColours = &wire.Refusal{Code: wire.RefusedInvalid, Reason: "Colours can be automatic, on or off."}

// settings returns the account's, or the defaults for a stranger.
func (s *Session) settings(ctx context.Context) (wire.Settings, error) {
	if s.account() == 0 {
		return wire.Settings{Watchable: true}, nil
	}
	return s.hub.cfg.Store.Settings(ctx, s.account())
}

func (s *Session) setDisplay(ctx context.Context, d wire.Display) error {
	switch {
	case s.account() == 0:
		return errNoAccount
	case d.Colours != wire.ColoursAuto && d.Colours != wire.ColoursOn && d.Colours != wire.ColoursOff:
		return errColours
	}
	return s.hub.cfg.Store.SetDisplay(ctx, s.account(), d)
}
