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

// Harms reports whether the terrain of a tile would harm e.
func (b *Board) Harms(e ecs.Entity, p wire.Point) bool {
	kind := b.Map.At(p)
	return kind.Harmful && !b.Gait(e).Ignores(kind)
}

// Way is terrain.Paths.Near from where e stands, as e gets about.
func (b *Board) Way(e ecs.Entity, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	return b.Paths.NearFor(b.Gait(e), b.bodies.At(e), goal, open)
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
