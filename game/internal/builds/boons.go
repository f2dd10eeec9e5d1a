package builds

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Boons gives players the boons that they choose, and takes back those that they give up.
type Boons struct {
	Pack     *content.Pack
	Out      *outbox.Outbox
	Players  state.Players
	Stats    *ecs.Store[state.Stats]
	Fixtures state.Fixtures
	Vitals   Vitals
	Purses   Purses
}

// Choose takes one boon of a player's offer, anywhere and at any time.
func (s *Boons) Choose(e ecs.Entity, id string) {
	p, chosen := s.Players.Get(e), s.Pack.Boons.Get(id)
	if !slices.Contains(p.Offer(s.Pack), chosen) {
		s.Out.Refuse(e, wire.RefusedNoSuchThing, "That {boon} is not on offer.")
		return
	}
	build := p.Build()
	build.Boons, build.GivenUp = append(slices.Clip(build.Boons), id), ""
	s.rebuild(e, build)
	s.Out.Tell(e, wire.Good, "You take the {boon} %s.", chosen.Name)
}

// Forget gives up a boon at a shrine, for gold. The player then chooses from a new offer.
func (s *Boons) Forget(e ecs.Entity, id string) {
	p, held := s.Players.Get(e), s.Pack.Boons.Get(id)
	switch price := s.Pack.BoonRules.PriceFor(p.Unscaled(s.Stats.Get(e).Values)); {
	case !slices.Contains(p.Boons, held):
		s.Out.Refuse(e, wire.RefusedNotHeld, "You do not have that {boon}.")
	case !atRestByShrine(s.Fixtures, e, p):
		s.Out.Refuse(e, p.OutOfPlace(), "{A boon} is changed beside {a shrine}, and not in a fight.")
	case p.Record.Gold < price:
		s.Out.Refuse(e, wire.RefusedLowGold, "Changing {a boon} costs {%d gold}, and you have %d.", price, p.Record.Gold)
	default:
		build := p.Build()
		build.Boons = slices.DeleteFunc(slices.Clone(build.Boons), func(other string) bool { return other == id })
		build.Forgotten, build.GivenUp = build.Forgotten+1, id
		s.Purses.Add(e, -price, record.Cause{How: record.Forgot, What: held.Name})
		s.rebuild(e, build)
		s.Out.Tell(e, wire.Plain, "You give up %s, and may choose again.", held.Name)
	}
}

func (s *Boons) rebuild(e ecs.Entity, build record.Build) {
	p := s.Players.Get(e)
	record.SetBuild(&p.Record, p.Calling.Key, build)
	p.DeriveBuild(s.Pack)
	s.Vitals.Recompute(e)
	s.Out.Save(e)
}
