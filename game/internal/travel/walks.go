package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Walks takes players on journeys of many steps.
type Walks struct {
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Stats   *ecs.Store[state.Stats]
	Players state.Players
	Walks   *ecs.Store[state.Walk]
	Mover   *Mover
	Steps   *Steps
	Charts  *Charts
	Exits   *Exits
	Loot    Loot
}

// Start sets out as one of the intents to walk asks.
func (s *Walks) Start(e ecs.Entity, intent wire.Intent) {
	p, at := s.Players.Get(e), s.Bodies.At(e)
	w := state.Walk{Kind: intent.Kind, Goal: intent.At}
	switch intent.Kind {
	case wire.Ascend, wire.Descend:
		stairs, found := s.Exits.Find(e, intent)
		if !found {
			return
		}
		w.Goal = stairs
	case wire.Explore:
		for _, entry := range s.Board.InSight(at) {
			w.Known = append(w.Known, entry.ID)
		}
	default:
		if other := s.Board.Occupant(w.Goal); s.Board.SeesBody(e, other) {
			w.Quarry = other
		}
	}
	if w.Kind == wire.WalkTo && !p.Chart.At(w.Goal).Walkable() {
		s.Out.Refuse(e, noWay)
		return
	}
	if s.Bodies.Hostile(w.Quarry) {
		p.Target, p.AutoTarget = w.Quarry, 0
	}
	p.Queue = nil
	s.Walks.Add(e, w)
	s.advance(e)
}

const noWay = "You know no way there."

// Stop ends a player's walk, if they are on one.
func (s *Walks) Stop(e ecs.Entity) { s.Walks.Remove(e) }

// Step takes each walk's next step, if it is due.
func (s *Walks) Step() {
	for e := range s.Walks.All() {
		s.advance(e)
	}
}

func (s *Walks) advance(e ecs.Entity) {
	if !s.Mover.canStep(e) || s.Stats.Get(e).Held() {
		return
	}
	s.Out.Answer(e)
	w, at := s.Walks.Get(e), s.Bodies.At(e)
	if w.Quarry != 0 && !s.Bodies.Has(w.Quarry) {
		s.Stop(e)
		return
	}
	if s.Board.SeesBody(e, w.Quarry) && s.Bodies.At(w.Quarry) != w.Goal {
		w.Goal, w.Path = s.Bodies.At(w.Quarry), nil
	}
	goesOn := s.prepare(e, w, at)
	if !goesOn {
		s.Stop(e)
		return
	}
	next := w.Path[0]
	w.Path = w.Path[1:]
	if s.Steps.standsFirm(s.Board.Occupant(next)) {
		s.Stop(e) // with no way round, the walk ends by meeting what is in the way
	}
	s.Steps.take(e, at.Toward(next))
}

// prepare makes sure that a walk has a path, or else does what ends it and reports false.
func (s *Walks) prepare(e ecs.Entity, w *state.Walk, at wire.Point) bool {
	exploring := w.Kind == wire.Explore
	if exploring {
		for _, entry := range s.Board.InSight(at) {
			if other := ecs.Entity(entry.ID); s.Bodies.Hostile(other) && !slices.Contains(w.Known, entry.ID) {
				s.Out.Tell(e, wire.Plain, "You see %s.", s.Bodies.An(other))
				return false
			}
		}
	} else if at == w.Goal {
		if w.Kind != wire.WalkTo {
			s.Exits.Take(e)
		}
		return false
	}
	if len(w.Path) > 0 && at.Steps(w.Path[0]) == 1 && s.Board.Free(w.Path[0], wire.Player) &&
		(!exploring || s.worthExploring(e, w.Path[len(w.Path)-1])) {
		return true
	}
	path, found := s.plan(e, w, at)
	w.Path = slices.Clone(path)
	switch {
	case found:
	case exploring:
		s.Out.Tell(e, wire.Plain, "You have seen all of this floor. Go down (>) by the stairs.")
	default:
		s.Out.Refuse(e, noWay)
	}
	return found
}

// plan finds the shortest known way: round the bodies in sight if there is one,
// and otherwise through them.
func (s *Walks) plan(e ecs.Entity, w *state.Walk, at wire.Point) ([]wire.Point, bool) {
	chart, sight := s.Players.Get(e).Chart, s.Board.Sight(at)
	goal := func(p wire.Point) bool { return p == w.Goal }
	if w.Kind == wire.Explore {
		goal = func(p wire.Point) bool { return p != at && s.worthExploring(e, p) }
	}
	known := func(p wire.Point) bool { return chart.At(p).Walkable() }
	unblocked := func(p wire.Point) bool {
		return known(p) && (!sight.Has(p) || s.Board.Occupant(p) == 0 || w.Quarry != 0 && p == w.Goal)
	}
	if path, ok := s.Board.Paths.Far(at, goal, unblocked); ok {
		return path, true
	}
	return s.Board.Paths.Far(at, goal, known)
}

// worthExploring reports whether a tile has loot that the player has seen, or lies
// beside one that they have not.
func (s *Walks) worthExploring(e ecs.Entity, tile wire.Point) bool {
	p := s.Players.Get(e)
	return s.Charts.atFrontier(p, tile) || p.Seen.Has(s.Board.Map.Width, tile) && s.Loot.HasOwnAt(e, tile)
}
