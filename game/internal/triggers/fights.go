package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
)

// Fights raises the occasions in the course of creatures' fights. They fire at once, so
// that a script's casts come before the creature's own turn.
type Fights struct {
	World     *ecs.World
	Clock     state.Clock
	Bodies    state.Bodies
	Cooldowns *ecs.Store[state.Cooldowns]
	Creatures state.Creatures
	Bosses    *ecs.Store[state.Boss]
	Delayed   *ecs.Store[state.Delayed]
	Engine    *Engine
}

// Advance runs one step of a creature's fight.
func (s *Fights) Advance(e ecs.Entity) {
	if len(s.Creatures.Kind(e).Triggers) == 0 {
		return
	}
	if m := s.memory(e); !m.Fighting {
		m.Fighting, m.Began = true, s.Clock.Now()
		s.fire(e, trigger.Fight)
	}
	for s.Bosses.Has(e) && s.memory(e).Phase < s.Bosses.Get(e).Fight.Phases {
		s.memory(e).Phase++
		s.memory(e).PhaseBegan = s.Clock.Now()
		s.fire(e, trigger.Phase)
	}
	s.fire(e, trigger.Beat)
}

// Reset has a creature forget the fight that it has given up, once its triggers have had
// their say. A boss starts wholly afresh: what was waiting is dropped, and nothing rests.
func (s *Fights) Reset(e ecs.Entity) {
	if s.Bosses.Has(e) {
		s.dropWaiting(e)
	}
	if s.memory(e).Fighting {
		s.fire(e, trigger.Reset)
	}
	*s.memory(e) = trigger.Memory{}
	if s.Bosses.Has(e) {
		s.endRests(e)
	}
}

func (s *Fights) dropWaiting(e ecs.Entity) {
	for waiting, d := range s.Delayed.All() {
		if d.Occasion.Owner == e {
			s.World.Despawn(waiting)
		}
	}
}

func (s *Fights) endRests(e ecs.Entity) {
	for _, t := range s.Creatures.Kind(e).Triggers {
		if t.On != trigger.Reset {
			delete(s.Cooldowns.Get(e).ReadyAt, t.ID)
		}
	}
}

// memory is looked up anew each time, since a trigger that summons may move it.
func (s *Fights) memory(e ecs.Entity) *trigger.Memory { return &s.Creatures.Get(e).Memory }

func (s *Fights) fire(e ecs.Entity, on trigger.Occasion) {
	c := s.Creatures.Get(e)
	if !trigger.Awaits(c.Kind.Triggers, on) {
		return
	}
	o := state.Occasion{Owner: e, On: on, Other: e}
	if target := ecs.Entity(c.Mind.Target); s.Bodies.Has(target) {
		o.Other = target
	}
	o.At = s.Bodies.At(o.Other)
	s.Engine.Fire(o)
}
