package builds

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Callings changes players' callings.
type Callings struct {
	Pack     *content.Pack
	Out      *outbox.Outbox
	Players  state.Players
	Fixtures state.Fixtures
	Vitals   Vitals
	Casts    Casts
	Quests   Quests
}

// Change has a player at a shrine take up another calling. The slots and boons of the
// old one are kept for their return to it.
func (s *Callings) Change(e ecs.Entity, id string) {
	switch p, calling := s.Players.Get(e), s.Pack.Callings.Get(id); {
	case calling == nil:
		s.Out.Refuse(e, wire.RefusedNoSuchThing, "There is no such {calling}.")
	case calling == p.Calling:
		s.Out.Refuse(e, wire.RefusedAlready, "That is your {calling} already.")
	case p.Record.Level < calling.Level:
		s.Out.Refuse(e, wire.RefusedLowLevel, "That {calling} is open from level %d.", calling.Level)
	case !atRestByShrine(s.Fixtures, e, p):
		s.Out.Refuse(e, p.OutOfPlace(), "{A calling} is changed beside {a shrine}, and not in a fight.")
	default:
		s.Casts.Abandon(e)
		p.Record.Calling, p.Attacking = calling.Key, false
		p.DeriveBuild(s.Pack)
		s.Vitals.Recompute(e)
		s.Out.Save(e)
		s.Out.Tell(e, wire.Good, "Your {calling} is now %s.", calling.Name)
		s.Quests.CatchUp(e)
	}
}

func atRestByShrine(fixtures state.Fixtures, e ecs.Entity, p *state.Player) bool {
	return !p.InCombat && fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.Shrine })
}
