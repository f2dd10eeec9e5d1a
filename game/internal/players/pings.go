package players

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/adventurers"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	pingLasts = 4 * wire.Second
	// pingEvery keeps a held key from flooding the party's screens and screen readers.
	pingEvery = wire.Second / 2
)

// Pings lets players point things out to their party. Each has one ping at a time.
type Pings struct {
	Clock   state.Clock
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Pings   *ecs.Store[state.Ping]
	Orders  *adventurers.Orders
}

// Target pings a player's target or, if they have none, where they stand.
func (s *Pings) Target(e ecs.Entity) {
	if target := s.Board.Target(e, s.Players.Get(e)); target != 0 {
		s.Tile(e, s.Bodies.At(target))
	} else {
		s.Tile(e, s.Bodies.At(e))
	}
}

// Tile pings a tile that the player knows, or the creature that they see on it.
func (s *Pings) Tile(e ecs.Entity, at wire.Point) {
	now := s.Clock.Now()
	if last := s.Pings.Get(e); last != nil && now < last.Until-pingLasts+pingEvery {
		return
	}
	if s.Players.Get(e).Chart.At(at) == wire.Unknown {
		s.Out.Refuse(e, wire.RefusedNotFound, "You have not seen that place.")
		return
	}
	ping := state.Ping{At: at, Until: now + pingLasts}
	if other := s.Board.Occupant(at); s.Board.SeesBody(e, other) {
		ping.Body, ping.Name = other, s.Bodies.Get(other).Name
	}
	s.Pings.Add(e, ping)
	s.Orders.Pinged(e, ping)
	s.Clock.Stop(e, state.AlarmPing)
	s.Clock.After(pingLasts, e, state.AlarmPing)
	s.changed(e)
}

// Follow moves each ping after its creature, for as long as its maker sees that.
func (s *Pings) Follow() {
	for e, ping := range s.Pings.All() {
		if s.Board.SeesBody(e, ping.Body) && ping.At != s.Bodies.At(ping.Body) {
			ping.At = s.Bodies.At(ping.Body)
			s.changed(e)
		}
	}
}

// End takes a player's ping away.
func (s *Pings) End(e ecs.Entity) {
	s.Pings.Remove(e)
	s.changed(e)
}

func (s *Pings) changed(e ecs.Entity) {
	s.Out.Involve(e)
	for other := range s.Players.PartyOf(e) {
		s.Out.Involve(other)
	}
}
