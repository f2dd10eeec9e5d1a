package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// maxRoundTrip is the longest that is told apart from any longer.
const maxRoundTrip = 9 * wire.Second

// Links keeps what the server has measured of players' links.
type Links struct {
	Out     *outbox.Outbox
	Players state.Players
}

// SetRoundTrip notes how long a player's link takes, there and back.
func (s *Links) SetRoundTrip(e ecs.Entity, roundTrip wire.Tick) {
	s.Players.Get(e).RoundTrip = max(0, min(roundTrip, maxRoundTrip))
	s.Out.ViewChanged(e)
}
