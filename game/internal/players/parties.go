package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/builds"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Parties keeps which party each player is in. The server decides that.
type Parties struct {
	Out     *outbox.Outbox
	Players state.Players
	Drops   *goods.Drops
	Scaling *builds.Scaling
}

// Set says which party a player is in; nil is none.
func (s *Parties) Set(e ecs.Entity, party *wire.Party) {
	s.Out.PartyChanged(e)
	p := s.Players.Get(e)
	was := p.Party
	p.Party = state.Membership{}
	if party != nil && len(party.Members) > 0 {
		p.Party = state.Membership{ID: party.ID, Rule: party.Rule, Turn: was.Turn}
		if was.Turn == 0 || was.ID != party.ID { // so that going away and coming back jumps no queue
			s.Drops.Requeue(e)
		}
		for _, member := range party.Members[:min(len(party.Members), wire.MaxParty)] {
			p.Party.Members = append(p.Party.Members, member.ID)
		}
	}
	s.Out.PartyChanged(e)
	s.Out.ViewChanged(e)
	s.Scaling.ReviewPlayer(e)
}
