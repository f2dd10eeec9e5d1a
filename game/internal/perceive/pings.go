package perceive

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// addPings lists the pings of a player and of their party.
func (s *Views) addPings(e ecs.Entity, v *wire.View) {
	if s.Pings.Len() == 0 {
		return
	}
	s.addPing(e, v)
	for other := range s.Players.PartyOf(e) {
		s.addPing(other, v)
	}
}

func (s *Views) addPing(from ecs.Entity, v *wire.View) {
	ping := s.Pings.Get(from)
	if ping == nil {
		return
	}
	v.Pings = append(v.Pings, wire.Marker{
		From: s.Bodies.Get(from).Name, At: ping.At, Actor: s.Actors.ifSeen(ping.Body, &v.Sight), Subject: ping.Name, Until: ping.Until,
	})
}
