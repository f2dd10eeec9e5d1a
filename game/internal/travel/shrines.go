package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Shrines takes players to the shrines that they have found.
type Shrines struct {
	Pack     *content.Pack
	Floor    *content.Floor
	Clock    state.Clock
	Zone     *state.Zone
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Players  state.Players
	Fixtures state.Fixtures
	Exits    *Exits
}

const noShrine = "You have found no {shrine}."

// Found lists the floors whose shrine a player has found and the pack still has.
func (s *Shrines) Found(e ecs.Entity) (floors []*content.Floor) {
	for _, address := range record.FoundShrines(s.Players.Record(e)) {
		floor := s.Pack.FloorAt(address)
		if floor != nil && slices.ContainsFunc(floor.AllFixtures, func(id string) bool { return s.Pack.Fixtures.Get(id).Shrine }) {
			floors = append(floors, floor)
		}
	}
	return floors
}

// nearest is the floor of the found shrine that is fewest stairs away, the
// shallower of two, or nil.
func (s *Shrines) nearest(e ecs.Entity) (nearest *content.Floor) {
	for _, floor := range s.Found(e) {
		if nearest == nil || s.Floor.FloorsTo(floor) < s.Floor.FloorsTo(nearest) {
			nearest = floor
		}
	}
	return nearest
}

// CanRecall reports whether a player could leave for a shrine now, and tells them if not.
func (s *Shrines) CanRecall(e ecs.Entity) bool {
	switch floor := s.nearest(e); {
	case floor == nil:
		s.Out.Refuse(e, wire.RefusedNotFound, noShrine)
	case floor != s.Floor && s.Zone.Outage:
		s.Out.Refuse(e, wire.RefusedUnavailable, shut)
	default:
		return true
	}
	return false
}

// Recall takes a player to the nearest shrine. It does nothing for a creature.
func (s *Shrines) Recall(e ecs.Entity) {
	if s.Players.Has(e) && s.CanRecall(e) {
		s.Exits.Go(e, s.nearest(e), record.AtShrine)
	}
}

// Travel takes a player from the shrine beside them to another.
func (s *Shrines) Travel(e ecs.Entity, to wire.FloorAddress) {
	switch floor := s.Pack.FloorAt(to); {
	case !s.Bodies.Beside(e, s.Fixtures.Shrine()):
		s.Out.Refuse(e, wire.RefusedNotBeside, "You must stand beside {a shrine} to travel.")
	case !slices.Contains(s.Found(e), floor):
		s.Out.Refuse(e, wire.RefusedNotFound, "You have found no {shrine} on that {floor}.")
	case s.Players.Get(e).InCombat:
		s.Out.Refuse(e, wire.RefusedInFight, "The {shrine} is deaf while you are in a fight.")
	default:
		s.Exits.Go(e, floor, record.AtShrine)
	}
}

// Wake takes a player who has just woken to the nearest shrine, or else to the
// stairs, unless the floor lets them stay where they fell.
func (s *Shrines) Wake(e ecs.Entity) {
	if s.Floor.WakeInPlace {
		return
	}
	s.Players.Get(e).SafetyAt = s.Clock.Now() // so that the shrine's floor gives safety too
	if floor := s.nearest(e); floor != nil {
		gone := s.Exits.Go(e, floor, record.AtShrine)
		if gone {
			return
		}
	}
	s.Exits.Go(e, s.Floor, record.FromAbove)
}

// WakingPlace says where Wake would take a player.
func (s *Shrines) WakingPlace(e ecs.Entity) string {
	switch floor := s.nearest(e); {
	case s.Floor.WakeInPlace:
		return "the place where you fell"
	case floor == nil:
		return s.Out.Words.Text("the {stairs}")
	default:
		return s.Out.Words.Text("the {shrine} ") + floor.Location(s.Out.Words)
	}
}
