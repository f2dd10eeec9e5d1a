package adventurers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Run is the run of which the zone is a floor.
type Run interface {
	// Accompany notes that a member is taking a companion, or else tells them why they
	// may not. Agreed says that they have accepted what that costs the run.
	Accompany(player ecs.Entity, calling string, agreed bool) bool
}

// Hiring gives players companions, and takes them away.
type Hiring struct {
	Pack       *content.Pack
	Board      *board.Board
	Out        *outbox.Outbox
	Bodies     state.Bodies
	Stats      *ecs.Store[state.Stats]
	Players    state.Players
	Fixtures   state.Fixtures
	Hires      state.Hires
	Companions *Companions
	Orders     *Orders
	Purses     Purses
	Run        Run // nil in the campaign
}

// Hire gives a player a companion of a calling, in place of any that they have.
func (s *Hiring) Hire(e ecs.Entity, calling string, agreed bool) {
	open := s.Pack.CompanionCallings()
	if len(open) == 0 {
		s.Out.Refuse(e, wire.RefusedNotOffered, "There are no {companions} to be had here.")
		return
	}
	p, h := s.Players.Get(e), s.Hires.Get(e)
	switch level, price := s.Pack.HiringTerms(p.Unscaled(s.Stats.Get(e).Values)); {
	case !slices.ContainsFunc(open, func(c *content.Calling) bool { return c.ID == calling }):
		s.Out.Refuse(e, wire.RefusedNoSuchThing, "There is no {companion} of that {calling}.")
	case p.Record.Level < level:
		s.Out.Refuse(e, wire.RefusedLowLevel, "{A companion} can be hired from level %d.", level)
	case h != nil && h.Hired && h.Calling == calling:
		s.Out.Refuse(e, wire.RefusedAlready, "That {companion} is with you already.")
	case p.InCombat || !s.inPlace(e):
		s.Out.Refuse(e, p.OutOfPlace(), "{A companion} is hired %s, and not in a fight.", s.Pack.HiringPlace())
	case p.Record.Gold < price:
		s.Out.Refuse(e, wire.RefusedLowGold, "{A companion} costs {%d gold}, and you have %d.", price, p.Record.Gold)
	case s.Run == nil || s.Run.Accompany(e, calling, agreed):
		s.engage(e, calling, price)
	}
}

// inPlace reports whether a player stands where companions are hired. A run has no shrines.
func (s *Hiring) inPlace(e ecs.Entity) bool {
	if s.Run != nil {
		return s.Board.Map.Entrance.Has(s.Bodies.At(e))
	}
	return s.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.Shrine })
}

func (s *Hiring) engage(e ecs.Entity, calling string, price int) {
	if !s.Hires.Has(e) {
		s.Hires.Add(e, state.Hire{State: wire.CompanionDown})
	}
	s.Companions.Withdraw(e)
	h := s.Hires.Get(e)
	h.Hired, h.Calling, h.BackAt = true, calling, 0
	if price > 0 {
		s.Purses.Add(e, -price, record.Cause{How: record.Hire, What: s.Pack.Companions.NameFor(s.Out.Words, s.Pack.Calling(calling))})
	}
	s.Orders.Acted(e)
	s.Companions.embody(e, 0)
	s.Out.Save(e)
	s.Out.Tell(e, wire.Good, "%s joins you. It is no person. It fights while you do, and goes where you ping.", s.Companions.name(h))
}

// Dismiss sends a player's companion away for good.
func (s *Hiring) Dismiss(e ecs.Entity) {
	h := s.Hires.Get(e)
	if h == nil || !h.Hired {
		s.Out.Refuse(e, wire.RefusedNotHeld, "You have no {companion}.")
		return
	}
	s.Out.Tell(e, wire.Plain, "%s is dismissed.", s.Companions.name(h))
	s.Companions.Withdraw(e)
	h.Hired, h.Calling = false, ""
	s.Out.ViewChanged(e)
	s.Out.Save(e)
}
