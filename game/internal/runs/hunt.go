package runs

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// headStart is the least time before the hunter comes to a floor that has begun again.
const headStart = 10 * wire.Second

// Spawner brings creatures into the zone.
type Spawner interface {
	// Loose sets a hostile creature, which is worth nothing, loose near a place. It is zero if there is no room.
	Loose(kind string, near wire.Point) ecs.Entity
}

// Threat sets creatures on foes.
type Threat interface {
	Provoke(victim, attacker ecs.Entity, threat int)
}

// Hunt sends the hunter after those who stay too long.
type Hunt struct {
	Rules     *content.Hunter // nil if there is none
	Delve     *state.Delve
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Spawner   Spawner
	Threat    Threat
}

// Begin sets the hunter's time, counting what was spent on the floor before.
func (s *Hunt) Begin() {
	if s.Rules != nil {
		s.Delve.HunterAt = max(s.Rules.After-s.Delve.Before, min(s.Rules.After, headStart))
	}
}

// Step runs once a second.
func (s *Hunt) Step() {
	d, now := s.Delve, s.Clock.Now()
	switch {
	case s.Rules == nil:
	case s.Healths.Alive(d.Hunter):
		s.pursue()
	case d.Hunter != 0:
		record.PresentLeg(&d.Run).Hunters++
		d.Hunter, d.HunterAt, d.Warned = 0, now+s.Rules.Again, false
		s.Out.TellAll(wire.Warning, "Another {hunter} will come.")
		s.Out.AllChanged()
	case now >= d.HunterAt:
		s.release()
	case now >= d.HunterAt-s.Rules.Warning && !d.Warned:
		d.Warned = true
		s.Out.TellAll(wire.Warning, "%s", s.Rules.Warns)
		s.Out.AllChanged()
	}
}

func (s *Hunt) release() {
	d := s.Delve
	d.Hunter = s.Spawner.Loose(s.Rules.Creature, s.Board.Map.Up)
	if d.Hunter == 0 {
		return
	}
	record.PresentLeg(&d.Run).Hunted = true
	s.Out.TellAll(wire.Bad, "%s", s.Rules.Arrives)
	s.Out.AllChanged()
	s.pursue()
}

// pursue sets a hunter that has no foe on the nearest player who is standing.
func (s *Hunt) pursue() {
	hunter := s.Delve.Hunter
	if s.Creatures.Get(hunter).Mind.Target != 0 {
		return
	}
	at, prey := s.Bodies.At(hunter), ecs.Entity(0)
	for e := range s.Players.All() {
		if s.Healths.Alive(e) && (prey == 0 || at.Steps(s.Bodies.At(e)) < at.Steps(s.Bodies.At(prey))) {
			prey = e
		}
	}
	s.Threat.Provoke(hunter, prey, 0)
}
