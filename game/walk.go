package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// walk is a player's journey of many steps. Any intent ends it.
type walk struct {
	Kind   wire.IntentKind
	Goal   wire.Point
	Quarry ecs.Entity      // to be attacked on arrival; Goal follows it
	Path   []wire.Point    `json:",omitzero"`
	Known  []wire.EntityID `json:",omitzero"` // already in sight when exploring began
}

// setOut starts a walk.
func (z *Zone) setOut(e ecs.Entity, intent wire.Intent) {
	p, at := z.players.Get(e), z.bodies.Get(e).At
	w := walk{Kind: intent.Kind, Goal: intent.At}
	switch intent.Kind {
	case wire.Ascend:
		w.Goal = z.terrain.Up
	case wire.Descend:
		w.Goal = z.terrain.Down
	case wire.Explore:
		for _, entry := range z.inSight(at) {
			w.Known = append(w.Known, entry.ID)
		}
	default:
		if z.sees(at, w.Goal) {
			w.Quarry = ecs.Entity(z.others.At(w.Goal))
		}
	}
	if w.Kind != wire.Explore && !p.chart.At(w.Goal).Walkable() {
		if w.Kind == wire.WalkTo {
			z.tell(e, wire.Refused, "You know no way there.")
		} else {
			z.tell(e, wire.Refused, "You have not found those stairs. Explore (o) to find them.")
		}
		return
	}
	if z.hostile(w.Quarry) {
		p.Target = w.Quarry
	}
	p.Queue = nil
	z.walks.Add(e, w)
	z.walkOn(e)
}

// walkOn takes a walk's next step when it is due.
func (z *Zone) walkOn(e ecs.Entity) {
	if !z.canStep(e) || z.figures.Get(e).Marks.Has(wire.Stunned|wire.Rooted) {
		return
	}
	z.answer(e)
	w, at := z.walks.Get(e), z.bodies.Get(e).At
	if w.Quarry != 0 {
		quarry := z.bodies.Get(w.Quarry)
		if quarry == nil {
			z.walks.Remove(e)
			return
		}
		if z.sees(at, quarry.At) && quarry.At != w.Goal {
			w.Goal, w.Path = quarry.At, nil
		}
	}
	if z.walkEnds(e, w, at) {
		z.walks.Remove(e)
		return
	}
	next := w.Path[0]
	w.Path = w.Path[1:]
	if other := ecs.Entity(z.others.At(next)); z.hostile(other) || z.fixtures.Has(other) {
		z.walks.Remove(e) // with no way round, the walk ends by meeting what is in the way
	}
	z.push(e, at.Toward(next))
}

// walkEnds reports whether a walk is over, and otherwise makes sure that it has a path.
func (z *Zone) walkEnds(e ecs.Entity, w *walk, at wire.Point) bool {
	if w.Kind == wire.Explore {
		for _, entry := range z.inSight(at) {
			if other := ecs.Entity(entry.ID); z.hostile(other) && !slices.Contains(w.Known, entry.ID) {
				z.tell(e, wire.Plain, "You see %s.", z.an(other))
				return true
			}
		}
	} else if at == w.Goal {
		if w.Kind != wire.WalkTo {
			z.takeStairs(e)
		}
		return true
	}
	stale := len(w.Path) == 0 || at.Steps(w.Path[0]) != 1 || !z.free(w.Path[0], wire.Player) ||
		w.Kind == wire.Explore && !z.atFrontier(e, w.Path[len(w.Path)-1])
	if stale && !z.plan(e, w, at) {
		if w.Kind == wire.Explore {
			z.tell(e, wire.Plain, "You have seen all of this floor. Go down (>) by the stairs.")
		} else {
			z.tell(e, wire.Refused, "You know no way there.")
		}
		return true
	}
	return false
}

// plan finds the shortest known way: round the bodies in sight if there is
// one, and otherwise through them.
func (z *Zone) plan(e ecs.Entity, w *walk, at wire.Point) bool {
	chart, sight := z.players.Get(e).chart, z.eyes.From(at)
	goal := func(p wire.Point) bool { return p == w.Goal }
	if w.Kind == wire.Explore {
		goal = func(p wire.Point) bool { return p != at && z.atFrontier(e, p) }
	}
	known := func(p wire.Point) bool { return chart.At(p).Walkable() }
	unblocked := func(p wire.Point) bool {
		return known(p) && (!sight.Has(p) || z.others.At(p) == 0 || w.Quarry != 0 && p == w.Goal)
	}
	path, ok := z.paths.Far(at, goal, unblocked)
	if !ok {
		path, ok = z.paths.Far(at, goal, known)
	}
	w.Path = slices.Clone(path)
	return ok
}

// atFrontier reports whether a tile is worth exploring: it has loot for the
// player, or lies beside one that they have not seen.
func (z *Zone) atFrontier(e ecs.Entity, p wire.Point) bool {
	seen := z.players.Get(e).Seen
	for _, dir := range wire.Dirs() {
		if q := p.Step(dir); z.layout.At(q) != wire.Unknown && !seen.has(z.terrain, q) {
			return true
		}
	}
	return z.ownLootAt(e, p)
}
