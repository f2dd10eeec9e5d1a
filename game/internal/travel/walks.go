package travel

import (
	"cmp"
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
		if other := cmp.Or(s.Steps.rivalOn(e, w.Goal), s.Board.Occupant(w.Goal)); s.Board.SeesBody(e, other) {
			w.Quarry = other
		}
	}
	if goal := p.Chart.TerrainAt(w.Goal); w.Kind == wire.WalkTo && !goal.Sign.Walkable() && !goal.Breaks && w.Quarry == 0 {
		s.Out.Refuse(e, wire.RefusedNoWay, noWay)
		return
	}
	if s.Board.Enemies(e, w.Quarry) {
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
	if s.Steps.standsFirm(e, s.Board.Occupant(next)) || s.Steps.rivalOn(e, next) != 0 {
		s.Stop(e) // with no way round, the walk ends by meeting what is in the way
	}
	s.Steps.take(e, at.Toward(next))
}

// prepare makes sure that a walk has a path, or else does what ends it and reports false.
func (s *Walks) prepare(e ecs.Entity, w *state.Walk, at wire.Point) bool {
	exploring := w.Kind == wire.Explore
	if exploring {
		for _, entry := range s.Board.InSight(at) {
			if other := ecs.Entity(entry.ID); s.Bodies.Hostile(other) && s.Board.Enemies(e, other) && !slices.Contains(w.Known, entry.ID) {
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
	if w.Quarry != 0 && at.Steps(w.Goal) == 1 && s.Bodies.Native(w.Quarry) && !s.Board.Engages(e, w.Quarry) {
		s.Players.Get(e).Target = w.Quarry // so that the same again would attack, if it is neutral
		return false
	}
	if !exploring && at.Steps(w.Goal) == 1 && s.meetsGoal(w) {
		s.Steps.take(e, at.Toward(w.Goal))
		return false
	}
	if len(w.Path) > 0 && at.Steps(w.Path[0]) == 1 && s.Board.Free(w.Path[0], wire.Player) && !s.Board.Harms(e, w.Path[0]) &&
		(!exploring || s.worthExploring(e, w.Path[len(w.Path)-1])) {
		return true
	}
	harms := func(p wire.Point) bool { return s.Board.Harms(e, p) }
	path, found := s.plan(e, w, at, harms)
	if !found && harms(at) {
		path, found = s.Board.Paths.Near(at, func(p wire.Point) bool { return !harms(p) }, func(p wire.Point) bool {
			return s.Board.Fits(e, p) && (!harms(p) || s.Board.Map.At(p) == s.Board.Map.At(at))
		})
	}
	w.Path = slices.Clone(path)
	if found {
		return true
	}
	s.explainNoPath(e, w, at)
	return false
}

// explainNoPath tells a player why a walk can go no further.
func (s *Walks) explainNoPath(e ecs.Entity, w *state.Walk, at wire.Point) {
	risky, _ := s.plan(e, w, at, func(wire.Point) bool { return false })
	if i := slices.IndexFunc(risky, func(p wire.Point) bool { return s.Board.Harms(e, p) }); i >= 0 {
		harm := s.Board.Map.At(risky[i]).Name
		if w.Kind == wire.Explore && s.hasSafeWayDown(e, at) {
			s.Out.Refuse(e, wire.RefusedHarmful, "The rest of this {floor} lies past %s. Risk that step, or go down (>) by the {stairs}.", harm)
		} else {
			s.Out.Refuse(e, wire.RefusedHarmful, "The only way on leads into %s. That step you must take yourself.", harm)
		}
	} else if lock := s.lockInTheWay(e, w, at); lock != "" {
		s.Out.Refuse(e, wire.RefusedLocked, "The way on is locked. It needs the %s.", s.Steps.Keys.Get(lock).Name)
	} else if w.Kind == wire.Explore {
		s.Out.Tell(e, wire.Plain, "You have seen all of this {floor}. Go down (>) by the {stairs}.")
	} else {
		s.Out.Refuse(e, wire.RefusedNoWay, noWay)
	}
}

// hasSafeWayDown reports whether a player knows a way to the main stairs down that does no harm.
func (s *Walks) hasSafeWayDown(e ecs.Entity, at wire.Point) bool {
	if !s.Exits.foundWayDown(e) {
		return false
	}
	stairs, _ := s.Board.Map.Stairs(wire.Down, "")
	_, found := s.plan(e, &state.Walk{Kind: wire.WalkTo, Goal: stairs}, at, func(p wire.Point) bool { return s.Board.Harms(e, p) })
	return found
}

// meetsGoal reports whether a walk ends beside its goal, by striking what is there:
// something that breaks, or a creature on a tile that the player cannot safely enter.
func (s *Walks) meetsGoal(w *state.Walk) bool {
	kind := s.Board.Map.At(w.Goal)
	return w.Kind == wire.WalkTo && (kind.Breaks() || !kind.Safe() && w.Quarry != 0 && s.Board.Occupant(w.Goal) == w.Quarry)
}

// plan finds the shortest known way that avoids some tiles: round the bodies in sight if there is one,
// and otherwise through them.
func (s *Walks) plan(e ecs.Entity, w *state.Walk, at wire.Point, avoids func(wire.Point) bool) ([]wire.Point, bool) {
	chart, sight := s.Players.Get(e).Chart, s.Board.Sight(at)
	goal := func(p wire.Point) bool { return p == w.Goal }
	if w.Kind == wire.Explore {
		goal = func(p wire.Point) bool { return p != at && s.worthExploring(e, p) }
	} else if s.meetsGoal(w) {
		goal = func(p wire.Point) bool { return p.Steps(w.Goal) == 1 }
	}
	known := func(p wire.Point) bool { return !avoids(p) && chart.At(p).Walkable() }
	unblocked := func(p wire.Point) bool {
		return known(p) && (!sight.Has(p) || s.Board.Occupant(p) == 0 || s.Board.HasCompanion(p) || w.Quarry != 0 && p == w.Goal)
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
