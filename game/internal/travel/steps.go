package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Bump is what comes of walking into a body.
type Bump interface {
	// Meet has a player attack a creature, or use a fixture.
	Meet(e, other ecs.Entity)
}

// Steps takes the single steps that players ask for.
type Steps struct {
	Pace    wire.Tick
	Clock   state.Clock
	Zone    *state.Zone
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Mover   *Mover
	Bump    Bump
}

// Queue takes a step, or lets an early key wait its turn.
func (s *Steps) Queue(e ecs.Entity, dir wire.Dir) {
	if p := s.Players.Get(e); dir.Delta() != (wire.Point{}) {
		p.Rhythm = beat(p.Rhythm, dir, s.Clock.Now())
		p.Queue, s.Zone.PlayersPending = enqueue(p.Queue, dir, held(p.Rhythm)), true
	}
	s.TakeQueued(e)
}

// TakeQueued takes those of a player's waiting steps that are due.
func (s *Steps) TakeQueued(e ecs.Entity) {
	for p := s.Players.Get(e); len(p.Queue) > 0 && s.Mover.canStep(e); {
		dir := p.Queue[0]
		p.Queue = slices.Delete(p.Queue, 0, 1)
		s.take(e, dir)
	}
}

// take steps a player, or has them meet what is in the way.
func (s *Steps) take(e ecs.Entity, dir wire.Dir) {
	s.Out.Answer(e)
	stepped := s.Mover.Step(e, dir, s.Pace)
	if stepped {
		return
	}
	from := s.Bodies.At(e)
	if other := s.Board.Occupant(from.Step(dir)); s.standsFirm(other) {
		s.Bump.Meet(e, other)
	} else if other != 0 { // an ally makes way, so that it never shuts anyone in
		if aside, ok := s.Board.FreeNear(from, wire.Ally); ok {
			s.Mover.Jump(other, aside)
			s.Mover.Step(e, dir, s.Pace)
		}
	}
}

// standsFirm reports whether a body is there, and will not make way for a player.
func (s *Steps) standsFirm(other ecs.Entity) bool {
	b := s.Bodies.Get(other)
	return b != nil && b.Kind != wire.Ally
}
