package board

import (
	"iter"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// Earshot is how far a voice carries, round corners too.
	Earshot = 2 * wire.SightRadius
	// AreaReach is how far an area's origin may be from someone who sees a part of it.
	AreaReach = 2 * wire.SightRadius
)

// Sight is what can be seen from a tile. It must not be changed.
func (b *Board) Sight(from wire.Point) *wire.Sight { return b.eyes.From(from) }

// Sees reports whether one tile is in sight of another.
func (b *Board) Sees(from, to wire.Point) bool {
	return from.Range(to) <= wire.SightRadius && b.eyes.From(from).Has(to)
}

// Hides reports whether a body that is in sight of a tile is hidden from it all the same:
// a creature that lies in ambush, or one that terrain conceals.
func (b *Board) Hides(body *state.Body, eyes wire.Point) bool {
	return body.Hidden || body.Kind == wire.Creature && b.Conceals(body.At, eyes)
}

// SeesBody reports whether other is there, and in e's sight.
func (b *Board) SeesBody(e, other ecs.Entity) bool {
	body := b.bodies.Get(other)
	return body != nil && !b.Hides(body, b.bodies.At(e)) && b.Sees(b.bodies.At(e), body.At)
}

// Target is a player's target as long as it is in sight, and otherwise zero.
func (b *Board) Target(e ecs.Entity, p *state.Player) ecs.Entity {
	if b.SeesBody(e, p.Target) {
		return p.Target
	}
	return 0
}

// InSight lists the bodies seen from p, as Around does.
func (b *Board) InSight(p wire.Point) []space.Entry {
	hidden := func(entry space.Entry) bool { return b.Hides(b.bodies.Get(ecs.Entity(entry.ID)), p) }
	return slices.DeleteFunc(b.Around(p, wire.SightRadius, b.eyes.From(p)), hidden)
}

// Witnesses yields the players who see a walkable tile. Sight is symmetric, so
// one look from the tile answers for all of them.
func (b *Board) Witnesses(p wire.Point) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		var sight *wire.Sight
		for entry := range b.Players.Within(p, wire.SightRadius) {
			if sight == nil {
				sight = b.eyes.From(p)
			}
			if sight.Has(entry.At) && !yield(ecs.Entity(entry.ID)) {
				return
			}
		}
	}
}
