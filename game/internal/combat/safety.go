package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// safetyRests is how long it is before arriving on the same floor gives safety
// again, so that hopping stairs does not renew it.
const safetyRests = 30 * wire.Second

// Safety keeps players from harm for a moment after they arrive or are raised.
type Safety struct {
	Lasts   wire.Tick
	Floor   wire.FloorAddress
	Clock   state.Clock
	Out     *outbox.Outbox
	Players state.Players
	Immune  *ecs.Store[state.Immune]
}

// Arrive grants a player safety if it is due. A record that is resting and names
// no floor rests for them all.
func (s *Safety) Arrive(e ecs.Entity) {
	p := s.Players.Get(e)
	floors := record.SafeFloors(&p.Record)
	if p.SafetyAt <= s.Clock.Now() || len(floors) > 0 && !slices.Contains(floors, s.Floor) {
		s.grant(e)
	}
}

func (s *Safety) grant(e ecs.Entity) {
	p := s.Players.Get(e)
	var floors []wire.FloorAddress
	if p.SafetyAt > s.Clock.Now() {
		floors = record.SafeFloors(&p.Record)
	}
	if !slices.Contains(floors, s.Floor) {
		floors = append(floors, s.Floor)
	}
	record.SetSafeFloors(&p.Record, floors)
	p.SafetyAt = s.Clock.Now() + safetyRests
	s.Immune.Add(e, state.Immune{})
	s.Clock.Stop(e, state.AlarmSafety)
	s.Clock.After(s.Lasts, e, state.AlarmSafety)
}

// End takes a player's safety away.
func (s *Safety) End(e ecs.Entity) {
	if s.Immune.Has(e) {
		s.Immune.Remove(e)
		s.Clock.Stop(e, state.AlarmSafety)
		s.Out.BodyChanged(e)
	}
}
