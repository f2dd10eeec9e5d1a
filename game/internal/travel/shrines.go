package travel

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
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

const noShrine = "You have found no shrine."

// Found lists the depths whose shrine a player has found and the pack still has.
func (s *Shrines) Found(e ecs.Entity) []int {
	return slices.DeleteFunc(slices.Clone(s.Players.Record(e).Shrines), func(depth int) bool {
		floor := s.Pack.Floor(depth)
		return floor == nil || !slices.ContainsFunc(floor.Fixtures, func(id string) bool { return s.Pack.Fixtures.Get(id).Shrine })
	})
}

// nearest is the depth of the found shrine that is fewest floors away, the
// shallower of two, or zero.
func (s *Shrines) nearest(e ecs.Entity) (nearest int) {
	for _, depth := range s.Found(e) {
		if nearest == 0 || s.Floor.FloorsTo(depth) < s.Floor.FloorsTo(nearest) {
			nearest = depth
		}
	}
	return nearest
}

// CanRecall reports whether a player could leave for a shrine now, and tells them if not.
func (s *Shrines) CanRecall(e ecs.Entity) bool {
	switch depth := s.nearest(e); {
	case depth == 0:
		s.Out.Refuse(e, noShrine)
	case depth != s.Floor.Depth && s.Zone.Outage:
		s.Out.Refuse(e, shut)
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
func (s *Shrines) Travel(e ecs.Entity, depth int) {
	switch {
	case !s.Bodies.Beside(e, s.Fixtures.Shrine()):
		s.Out.Refuse(e, "You must stand beside a shrine to travel.")
	case !slices.Contains(s.Found(e), depth):
		s.Out.Refuse(e, "You have found no shrine at that depth.")
	case s.Players.Get(e).InCombat:
		s.Out.Refuse(e, "The shrine is deaf while you are in a fight.")
	default:
		s.Exits.Go(e, depth, record.AtShrine)
	}
}

// Wake takes a player who has just woken to the nearest shrine, or else to the
// stairs, unless the floor lets them stay where they fell.
func (s *Shrines) Wake(e ecs.Entity) {
	if s.Floor.WakeInPlace {
		return
	}
	s.Players.Get(e).SafetyAt = s.Clock.Now() // so that the shrine's floor gives safety too
	if depth := s.nearest(e); depth != 0 {
		gone := s.Exits.Go(e, depth, record.AtShrine)
		if gone {
			return
		}
	}
	s.Exits.Go(e, s.Floor.Depth, record.FromAbove)
}

// WakingPlace says where Wake would take a player.
func (s *Shrines) WakingPlace(e ecs.Entity) string {
	switch depth := s.nearest(e); {
	case s.Floor.WakeInPlace:
		return "the place where you fell"
	case depth == 0:
		return "the stairs"
	default:
		return fmt.Sprintf("the shrine on depth %d", depth)
	}
}
