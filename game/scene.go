package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// scene shows the zone to the caster.
type scene struct{ z *Zone }

func (s scene) Fighter(id wire.EntityID) (spell.Fighter, bool) {
	if !s.z.figures.Has(ecs.Entity(id)) {
		return spell.Fighter{}, false
	}
	return s.z.fighter(ecs.Entity(id)), true
}

func (s scene) Near(p wire.Point, within int) (fighters []spell.Fighter) {
	for _, entry := range s.z.around(p, within, nil) {
		if fighter, ok := s.Fighter(entry.ID); ok {
			fighters = append(fighters, fighter)
		}
	}
	return fighters
}

func (s scene) Divided(a, b spell.Fighter) bool {
	return a.Side != b.Side && (!s.z.withinFight(ecs.Entity(a.ID), b.At) || !s.z.withinFight(ecs.Entity(b.ID), a.At))
}

func (s scene) Sees(from, to wire.Point) bool            { return s.z.sees(from, to) }
func (s scene) Walkable(p wire.Point) bool               { return s.z.terrain.At(p).Walkable() }
func (s scene) Fits(id wire.EntityID, p wire.Point) bool { return s.z.fits(ecs.Entity(id), p) }

// fighter gathers what the caster needs to know of a player or creature.
func (z *Zone) fighter(e ecs.Entity) spell.Fighter {
	b, f, h := z.bodies.Get(e), z.figures.Get(e), z.health.Get(e)
	fighter := spell.Fighter{
		ID: wire.EntityID(e), Side: b.side(), At: b.At, Facing: b.Facing,
		Stats: f.Values, Health: h.Value, MaxHealth: h.Max, Pools: *z.pools.Get(e),
		Stunned: f.Marks.Has(wire.Stunned), Casting: z.casting.Has(e),
	}
	if p := z.players.Get(e); p != nil {
		fighter.InCombat = p.InCombat
	} else {
		fighter.InCombat, fighter.Steadfast = z.creatures.Get(e).Mind.Target != 0, z.kindOf(e).Steadfast
	}
	return fighter
}

func (b *body) side() spell.Side {
	if b.Kind == wire.Creature {
		return spell.Dungeon
	}
	return spell.Delvers
}

// hostile reports whether e is a creature that players can attack.
func (z *Zone) hostile(e ecs.Entity) bool {
	b := z.bodies.Get(e)
	return b != nil && b.Kind == wire.Creature
}
