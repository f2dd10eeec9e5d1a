package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// safetyRests is how long it is before arriving on the same floor gives safety
// again, so that hopping stairs does not renew it.
const safetyRests = 30 * wire.Second

// Safety keeps players from harm for a moment after they arrive or are raised.
type Safety struct {
	Lasts   wire.Tick
	Depth   int
	Clock   state.Clock
	Out     *outbox.Outbox
	Players state.Players
	Immune  *ecs.Store[state.Immune]
}

// Arrive grants a player safety if it is due. A record that is resting and names
// no floor rests for them all.
func (s *Safety) Arrive(e ecs.Entity) {
	p := s.Players.Get(e)
	if p.SafetyAt <= s.Clock.Now() || len(p.Record.SafeOn) > 0 && !slices.Contains(p.Record.SafeOn, s.Depth) {
		s.grant(e)
	}
}

func (s *Safety) grant(e ecs.Entity) {
	p := s.Players.Get(e)
	if p.SafetyAt <= s.Clock.Now() {
		p.Record.SafeOn = nil
	}
	if !slices.Contains(p.Record.SafeOn, s.Depth) {
		p.Record.SafeOn = append(slices.Clip(p.Record.SafeOn), s.Depth)
	}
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
