package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Bump is what comes of walking into a body.
type Bump interface {
	// Meet has a player attack a creature, or use a fixture.
	Meet(e, other ecs.Entity)
}

// Terrain changes tiles.
type Terrain interface {
	// Bump has a body strike the tile that it has walked into.
	Bump(e ecs.Entity, at wire.Point)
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
	Terrain Terrain
	Escapes *Escapes
	Keys    *content.Index[content.Key]
}

// Queue takes a step, or lets an early key wait its turn. Fresh is the client's word
// that the key is not held.
func (s *Steps) Queue(e ecs.Entity, dir wire.Dir, fresh bool) {
	if p := s.Players.Get(e); dir.Delta() != (wire.Point{}) {
		p.Rhythm = beat(p.Rhythm, dir, s.Clock.Now())
		p.Rhythm.Fresh = p.Rhythm.Fresh || fresh
		p.Queue, s.Zone.PlayersPending = enqueue(p.Queue, dir, held(p.Rhythm)), true
	}
	s.TakeQueued(e)
}

// TakeQueued takes those of a player's waiting steps that are due.
func (s *Steps) TakeQueued(e ecs.Entity) {
	for p := s.Players.Get(e); len(p.Queue) > 0 && s.Mover.canStep(e); {
		dir := p.Queue[0]
		p.Queue = slices.Delete(p.Queue, 0, 1)
		deliberate := p.Rhythm.Fresh && len(p.Queue) == 0 && dir == p.Rhythm.Dir
		if !deliberate && s.entersHarm(e, dir) {
			s.balk(e, dir)
			return
		}
		s.take(e, dir)
	}
}

// entersHarm reports whether a step would take a player into harm that they are not
// already in.
func (s *Steps) entersHarm(e ecs.Entity, dir wire.Dir) bool {
	from := s.Bodies.At(e)
	to := from.Step(dir)
	return s.Board.Harms(e, to) && !s.standsFirm(e, s.Board.Occupant(to)) && (s.Board.Map.At(from) != s.Board.Map.At(to) || !s.Board.Harms(e, from))
}

// balk stops a player short of harm, and says so once for each time that they hold the key.
func (s *Steps) balk(e ecs.Entity, dir wire.Dir) {
	p := s.Players.Get(e)
	p.Queue = nil
	s.Out.Answer(e)
	s.Mover.Face(e, dir)
	if !p.Rhythm.Balked {
		p.Rhythm.Balked = true
		s.Out.Refuse(e, wire.RefusedHarmful, "You stop short of %s. To step in, pause and press again.", s.Board.Map.At(s.Bodies.At(e).Step(dir)).Name)
	}
}

// take steps a player, or has them meet what is in the way.
func (s *Steps) take(e ecs.Entity, dir wire.Dir) {
	s.Out.Answer(e)
	if rival := s.rivalOn(e, s.Bodies.At(e).Step(dir)); rival != 0 {
		s.Mover.Face(e, dir)
		s.Bump.Meet(e, rival)
		return
	}
	stepped := s.Mover.Step(e, dir, s.Pace)
	if stepped {
		return
	}
	from := s.Bodies.At(e)
	if other := s.Board.Occupant(from.Step(dir)); s.standsFirm(e, other) {
		s.Bump.Meet(e, other)
	} else if other != 0 { // an ally or a neutral makes way, so that it never shuts anyone in
		if aside, ok := s.aside(other, from); ok {
			s.Mover.Jump(other, aside)
			s.Mover.Step(e, dir, s.Pace)
		}
	} else if s.Board.Map.At(from.Step(dir)).Breaks() && !s.Mover.Stats.Get(e).Stunned() {
		s.Terrain.Bump(e, from.Step(dir))
	} else {
		s.meetBarrier(e, from.Step(dir))
	}
}

// standsFirm reports whether a body is there, and will not make way for a player.
func (s *Steps) standsFirm(e, other ecs.Entity) bool {
	b := s.Bodies.Get(other)
	return b != nil && (b.Kind == wire.Fixture || s.Board.Engages(e, other))
}

// aside is where a creature goes to make way for a player on a tile.
func (s *Steps) aside(other ecs.Entity, player wire.Point) (wire.Point, bool) {
	if !s.Bodies.Native(other) {
		return s.Board.FreeNear(player, wire.Ally)
	}
	return s.Board.Nearest(player, func(p wire.Point) bool { return s.Board.Fits(other, p) && !s.Board.Harms(other, p) })
}

// rivalOn is a player on a tile whom e is fighting, or zero. Any other shares the tile.
func (s *Steps) rivalOn(e ecs.Entity, p wire.Point) ecs.Entity {
	if s.Board.Duellist(e) == 0 {
		return 0
	}
	for entry := range s.Board.Players.Within(p, 0) {
		if other := ecs.Entity(entry.ID); s.Board.Enemies(e, other) {
			return other
		}
	}
	return 0
}
