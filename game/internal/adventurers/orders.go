package adventurers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Orders hears what players do, for their companions.
//
// A companion fights for its Patience after the last thing that its master did by hand,
// provided that the master has hit something. So neither standing idle with the attack
// repeating, nor walking about while it does the work, keeps it fighting. A ping sets it
// on a creature with no blow struck, but only once until the next.
type Orders struct {
	Terms  *content.Companions // nil if there are none
	Clock  state.Clock
	Board  *board.Board
	Out    *outbox.Outbox
	Bodies state.Bodies
	Hires  state.Hires
}

// Acted hears that a player has sent an intent.
func (s *Orders) Acted(player ecs.Entity) {
	if h := s.Hires.Get(player); h != nil {
		h.ActedAt = s.Clock.Now()
	}
}

// Occasion hears of players' hits.
func (s *Orders) Occasion(o state.Occasion) {
	if o.On != trigger.Hit {
		return
	}
	if h := s.Hires.Get(o.Owner); h != nil {
		h.LedUntil, h.Sent = max(h.LedUntil, h.ActedAt+s.Terms.Patience), false
	}
}

// Pinged sets a player's companion on a creature, or has it hold a place. A ping on
// either of the two calls it back from one.
func (s *Orders) Pinged(player ecs.Entity, ping state.Ping) {
	body := s.Hires.Companion(player)
	if body == 0 {
		return
	}
	switch h, name := s.Hires.Get(player), s.Bodies.Subject(body); {
	case s.Bodies.Hostile(ping.Body):
		s.setOn(player, h, ping.Body)
	case h.Post != nil && (ping.Body == body || ping.At == s.Bodies.At(player)):
		h.Post = nil
		s.Out.Tell(player, wire.Plain, "%s follows you again.", name)
	case ping.Body == 0 || ping.Body == body:
		h.Post, h.Quarry = &ping.At, 0
		s.Out.Tell(player, wire.Plain, "%s will hold that place. Ping yourself to call it back.", name)
	}
}

func (s *Orders) setOn(player ecs.Entity, h *state.Hire, quarry ecs.Entity) {
	name, at := s.Bodies.Subject(h.Body), s.Bodies.At(player)
	led := s.Clock.Now() < h.LedUntil
	if s.Board.Sheltered(at) || !s.Board.WithinFight(quarry, at) || h.Sent && !led {
		s.Out.Refuse(player, wire.RefusedOutsideArena, "%s will not fight alone. Go in and strike a blow.", name)
		return
	}
	if !h.Sent {
		h.LedUntil, h.Sent = s.Clock.Now()+s.Terms.Patience, true
	}
	if h.Quarry != quarry {
		s.Out.Tell(player, wire.Plain, "%s goes for %s.", name, s.Bodies.The(quarry))
	}
	h.Quarry, h.Post = quarry, nil
}
