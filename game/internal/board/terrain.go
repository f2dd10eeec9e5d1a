package board

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Gait is how e gets about. It is nil for a player.
func (b *Board) Gait(e ecs.Entity) *terrain.Gait {
	if c := b.creatures.Get(e); c != nil {
		return &c.Kind.Gait
	}
	return nil
}

// StepCost is how many times as long as usual e's step onto a tile takes.
func (b *Board) StepCost(e ecs.Entity, p wire.Point) int { return b.Gait(e).StepCost(b.Map.At(p)) }

// Harms reports whether the terrain of a tile would harm e. What one player has
// caused harms only them, and those whom they may harm.
func (b *Board) Harms(e ecs.Entity, p wire.Point) bool {
	kind := b.Map.At(p)
	if !kind.Harmful || b.Gait(e).Ignores(kind) {
		return false
	}
	change := b.terrain.Changes[b.Map.Index(p)]
	if change == nil || change.By == 0 || b.bodies.Hostile(e) {
		return true
	}
	culprit := b.players.ByID[change.By]
	return culprit == e || b.MayHarm(culprit, e)
}

// Habitable reports whether a creature may come back on a tile. One that is as the map
// was made always is, since that is where the creature was put.
func (b *Board) Habitable(gait *terrain.Gait, p wire.Point) bool {
	kind := b.Map.At(p)
	return gait.Passes(kind) && (!kind.Harmful || gait.Ignores(kind) || b.Map.Current(p) == b.Map.Drawn(p))
}

// Firm is the nearest tile to p on which something can lie for a player to fetch. From
// over a pit, that is one from which the floor's exits can be reached.
func (b *Board) Firm(p wire.Point) wire.Point {
	if b.Map.At(p).Safe() && !b.Map.BesidePit(p) {
		return p
	}
	searches := 0
	path, _ := b.Paths.NearFor(&terrain.Gait{Flies: true}, p, func(q wire.Point) bool {
		if !b.Map.At(q).Safe() {
			return false
		}
		searches++
		return searches > maxShores || b.Map.LeadsOut(q)
	}, nil)
	if len(path) == 0 {
		return p
	}
	return path[len(path)-1]
}

// maxShores is how many tiles Firm tries before it takes any that is safe.
const maxShores = 32

// Way is terrain.Paths.Near from where e stands, as e gets about. A relentless
// creature looks over the whole map.
func (b *Board) Way(e ecs.Entity, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	if b.relentless(e) {
		return b.Paths.FarFor(b.Gait(e), b.bodies.At(e), goal, open)
	}
	return b.Paths.NearFor(b.Gait(e), b.bodies.At(e), goal, open)
}

func (b *Board) relentless(e ecs.Entity) bool {
	c := b.creatures.Get(e)
	return c != nil && c.Kind.Relentless
}

// Exposed reports whether a shot or an area from one tile reaches another, with
// no wall or other cover between them. What only blocks sight does not stop it.
func (b *Board) Exposed(from, to wire.Point) bool {
	return from.Range(to) <= wire.SightRadius && b.lines.From(from).Has(to)
}

// Conceals reports whether the terrain hides a body on one tile from eyes on another.
func (b *Board) Conceals(body, eyes wire.Point) bool {
	return b.Map.At(body).Hides && body.Range(eyes) > 1
}
