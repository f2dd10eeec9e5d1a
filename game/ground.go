package game

import (
	"hash/crc32"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/wire"
)

// ground is the floor's terrain, and who stands where on it.
type ground struct {
	terrain *dungeon.Map
	layout  *wire.Chart // all of the terrain
	print   uint32      // tells this map from others
	eyes    *dungeon.Eyes
	paths   *dungeon.Paths

	// Players are indexed apart from everything else: they share tiles with
	// each other, and they are the only ones who have views.
	delvers, others *space.Index
	piles           *space.Index  // what is lying on the ground
	areas           *space.Index  // wind-ups that have one, by its origin
	found           []space.Entry // reused by around
}

func newGround(terrain *dungeon.Map) ground {
	return ground{
		terrain: terrain, layout: terrain.Chart(), print: crc32.ChecksumIEEE([]byte(terrain.String())),
		eyes: dungeon.NewEyes(terrain), paths: dungeon.NewPaths(terrain),
		delvers: space.New(terrain.Width, terrain.Height),
		piles:   space.New(terrain.Width, terrain.Height),
		areas:   space.New(terrain.Width, terrain.Height),
		others:  space.New(terrain.Width, terrain.Height),
	}
}

func (g *ground) indexOf(b *body) *space.Index {
	if b.Kind == wire.Player {
		return g.delvers
	}
	return g.others
}

func (g *ground) sees(from, to wire.Point) bool {
	return from.Range(to) <= wire.SightRadius && g.eyes.From(from).Has(to)
}

// witnesses yields the players who see a walkable tile. Sight is symmetric, so
// one look from the tile answers for all of them.
func (g *ground) witnesses(p wire.Point) func(yield func(ecs.Entity) bool) {
	return func(yield func(ecs.Entity) bool) {
		var sight *wire.Sight
		for entry := range g.delvers.Within(p, wire.SightRadius) {
			if sight == nil {
				sight = g.eyes.From(p)
			}
			if sight.Has(entry.At) && !yield(ecs.Entity(entry.ID)) {
				return
			}
		}
	}
}

// around lists the bodies within a range of p, nearest first. With a sight, it
// lists only those in it. The slice is valid until the next call.
func (g *ground) around(p wire.Point, within int, sight *wire.Sight) []space.Entry {
	g.found = g.found[:0]
	for _, index := range [...]*space.Index{g.delvers, g.others} {
		for entry := range index.Within(p, within) {
			if sight == nil || sight.Has(entry.At) {
				g.found = append(g.found, entry)
			}
		}
	}
	space.SortNearest(g.found, p)
	return g.found
}

// inSight lists the bodies seen from p, as around does.
func (g *ground) inSight(p wire.Point) []space.Entry {
	return g.around(p, wire.SightRadius, g.eyes.From(p))
}

// free reports whether a body of some kind could step onto a tile. Players
// share tiles with players; every other pair blocks, and walls block all.
func (z *Zone) free(p wire.Point, kind wire.ActorKind) bool {
	if !z.terrain.At(p).Walkable() || z.others.At(p) != 0 {
		return false
	}
	if kind != wire.Player {
		for entry := range z.delvers.Within(p, 0) {
			if !z.fallen.Has(ecs.Entity(entry.ID)) {
				return false
			}
		}
	}
	return true
}

// allowed reports whether the terrain lets e go on a tile. Hostile creatures
// keep out of the sanctuary, and the floor's boss keeps to its arena.
func (z *Zone) allowed(e ecs.Entity, p wire.Point) bool {
	if e == z.state.Guardian {
		return z.terrain.RoomAt(p) == z.arena()
	}
	return !z.sheltered(p) || !z.hostile(e)
}

// fits reports whether e could be put on a tile now.
func (z *Zone) fits(e ecs.Entity, p wire.Point) bool {
	return z.free(p, z.bodies.Get(e).Kind) && z.allowed(e, p)
}

// nearest is the tile that meets a condition and is the shortest walk from p.
func (z *Zone) nearest(p wire.Point, meets func(wire.Point) bool) (wire.Point, bool) {
	path, ok := z.paths.Near(p, meets, nil)
	if len(path) > 0 {
		return path[len(path)-1], ok
	}
	return p, ok
}

func (z *Zone) freeNear(p wire.Point, kind wire.ActorKind) (wire.Point, bool) {
	return z.nearest(p, func(q wire.Point) bool { return z.free(q, kind) })
}

// embody stands e on the floor.
func (z *Zone) embody(e ecs.Entity, b body) {
	z.indexOf(&b).Add(wire.EntityID(e), b.At)
	z.bodies.Add(e, b)
	z.stir(b.At)
}

// remove takes e, and all that belongs to it, out of the world.
func (z *Zone) remove(e ecs.Entity) {
	z.disown(e)
	z.refreshParty(e)
	b := *z.bodies.Get(e)
	z.indexOf(&b).Remove(wire.EntityID(e), b.At)
	z.world.DespawnTree(e)
	z.stir(b.At)
}

// disown ends what e has set going: its wind-ups and its summons.
func (z *Zone) disown(e ecs.Entity) {
	for child := range z.world.Children(e) {
		if z.windups.Has(child) {
			z.unwind(child)
		} else if z.creatures.Has(child) {
			z.dismiss(child)
		}
	}
}

// moveTo puts e on another tile. A length of zero is a jump and not a step.
func (z *Zone) moveTo(e ecs.Entity, to wire.Point, length wire.Tick) {
	b := z.bodies.Get(e)
	from, index := b.At, z.indexOf(b)
	index.Remove(wire.EntityID(e), from)
	index.Add(wire.EntityID(e), to)
	b.At, b.Step = to, wire.Step{From: from, Start: z.Now(), Length: length}
	z.stir(from)
	z.stir(to)
	z.report(e, wire.ZoneEvent{Topic: wire.Movement, Verb: "stepped"})
	if z.players.Has(e) {
		z.lookAround(e)
		z.noticeShrine(e)
		z.refreshParty(e)
		if z.lying.Len() > 0 && z.alive(e) {
			z.gather(e, 0, false)
		}
	}
}

// canStep reports whether e's last step is over.
func (z *Zone) canStep(e ecs.Entity) bool {
	last := z.bodies.Get(e).Step
	return z.Now() >= last.Start+last.Length
}

// step is the one way in which players and creatures walk. A refused step
// turns the walker, and costs no time.
func (z *Zone) step(e ecs.Entity, dir wire.Dir, pace wire.Tick) bool {
	condition := z.figures.Get(e).Condition
	if condition.Marks.Has(wire.Stunned) {
		return false
	}
	z.face(e, dir)
	to := z.bodies.Get(e).At.Step(dir)
	if !z.canStep(e) || condition.Marks.Has(wire.Rooted) || !z.fits(e, to) {
		return false
	}
	z.abandon(e)
	z.moveTo(e, to, condition.Pace(pace))
	return true
}

func (z *Zone) face(e ecs.Entity, dir wire.Dir) {
	if b := z.bodies.Get(e); dir != wire.NoDir && b.Facing != dir {
		b.Facing = dir
		z.show(e)
	}
}
