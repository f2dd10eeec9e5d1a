package builds

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Rescaler changes the level at which players fight.
type Rescaler interface {
	// Rescale does so with each vital as full as it was, and reports whether it could. Zero is their own level.
	Rescale(e ecs.Entity, level int) bool
}

// Scaling brings veterans down to the floor while their party has a newcomer on it. It
// changes nothing of a record, and nothing during a fight, so that one is won or lost at
// the level at which it began.
type Scaling struct {
	Rules   *content.Scaling // nil if nobody is scaled
	Floor   int              // the level of its creatures
	Out     *outbox.Outbox
	Players state.Players
	Vitals  Rescaler
}

// Review gives each player the level that is due.
func (s *Scaling) Review() {
	for e := range s.Players.All() {
		s.ReviewPlayer(e)
	}
}

// ReviewPlayer is Review for one.
func (s *Scaling) ReviewPlayer(e ecs.Entity) {
	p := s.Players.Get(e)
	if s.Rules == nil || p.InCombat || p.Party.ID == 0 && p.ScaledTo == 0 {
		return
	}
	lowest := &p.Record
	for other := range s.Players.PartyOf(e) {
		if c := s.Players.Record(other); c.Level < lowest.Level {
			lowest = c
		}
	}
	was, due := p.ScaledTo, s.Rules.LevelFor(p.Record.Level, lowest.Level, s.Floor)
	if due == was {
		return
	}
	rescaled := s.Vitals.Rescale(e, due)
	switch {
	case !rescaled:
	case due == 0:
		s.Out.Tell(e, wire.Good, "You fight at your own level again.")
	case was == 0:
		s.Out.Tell(e, wire.System, "Beside %s you fight as level %d, and earn as one. Nothing of yours is lost.", lowest.Name, due)
	default:
		s.Out.Tell(e, wire.Plain, "You now fight as level %d.", due)
	}
}
