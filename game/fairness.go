package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// makeFair fits a creature's area to the players who are there. The pack's check
// can speak only for open floor; here there are corridors, bodies, other areas
// and slows. The area waits for whoever needs longer to walk out, leaves out the
// tile of whoever cannot, and spares those who have no part in the fight.
func (z *Zone) makeFair(e ecs.Entity, ability *spell.Ability, cast spell.Cast) spell.Cast {
	if len(cast.Tiles) == 0 || !ability.Hostile() || !z.hostile(e) {
		return cast
	}
	cast.Tiles = slices.DeleteFunc(slices.Clone(cast.Tiles), func(p wire.Point) bool { return !z.withinFight(e, p) })
	cast.Only = z.soleVictims(e)
	if ability.CastTime == 0 {
		return cast
	}
	for entry := range z.delvers.Within(cast.Origin, 2*wire.SightRadius) {
		player := ecs.Entity(entry.ID)
		if !z.alive(player) || cast.Spares(entry.ID) {
			continue
		}
		land, possible := z.runner(player).FairLanding(telegraph.Hazard{Tiles: cast.Tiles, Land: cast.Land}, z.hazardsFor(player))
		switch {
		case possible:
			cast.Land = land
		case slices.Contains(cast.Tiles, entry.At):
			cast.Tiles = slices.DeleteFunc(cast.Tiles, func(p wire.Point) bool { return p == entry.At })
		default: // it would close the only way out of another area
			cast.Tiles = nil
		}
	}
	return cast
}

// soleVictims is the only fighters whom a creature's areas harm, or nil if they
// harm anyone: a boss's do, and so do those of a creature that would attack
// anyone where it stands.
func (z *Zone) soleVictims(e ecs.Entity) []wire.EntityID {
	c := z.creatures.Get(e)
	if e == z.state.Guardian || c.Mind.Hunts(&c.kind.Temper, z.bodies.Get(e).At) {
		return nil
	}
	return c.Mind.Threat.Foes()
}

// runner is a player as they would set off now. A mount does not count, since
// any blow ends it.
func (z *Zone) runner(e ecs.Entity) telegraph.Runner {
	condition := z.figures.Get(e).Condition
	condition.Mount = 0
	r := telegraph.Runner{
		At: z.bodies.Get(e).At, Start: z.Now() + telegraph.Reaction, Pace: condition.Pace(z.defs.Player.Pace),
		Open: func(p wire.Point) bool {
			other := z.bodies.Get(ecs.Entity(z.others.At(p)))
			return z.terrain.At(p).Walkable() && (other == nil || other.Kind == wire.Ally)
		},
	}
	for _, a := range z.aurasOn(e) {
		if a.Kind == spell.KindRoot || a.Kind == spell.KindStun {
			r.Start = max(r.Start, a.Until+telegraph.Reaction/2) // they have had time to look
		}
	}
	return r
}

// hazardsFor lists the areas near a player that would harm them.
func (z *Zone) hazardsFor(e ecs.Entity) (hazards []telegraph.Hazard) {
	for entry := range z.areas.Within(z.bodies.Get(e).At, 2*wire.SightRadius) {
		if w := z.windups.Get(ecs.Entity(entry.ID)); w.threatens(e) {
			hazards = append(hazards, telegraph.Hazard{Tiles: w.Tiles, Land: w.Land})
		}
	}
	return hazards
}

// withinFight reports whether a creature's fight reaches a tile. That of the
// floor's boss ends at its arena's door, for both sides.
func (z *Zone) withinFight(e ecs.Entity, p wire.Point) bool {
	if e != z.state.Guardian || z.terrain.RoomAt(p) == z.arena() {
		return true
	}
	dirs := wire.Dirs()
	return slices.ContainsFunc(dirs[:], func(dir wire.Dir) bool { return z.terrain.RoomAt(p.Step(dir)) == z.arena() })
}

// outOfBounds reports whether an attacker stands where a creature's fight does not reach.
func (z *Zone) outOfBounds(e, attacker ecs.Entity) bool {
	b := z.bodies.Get(attacker)
	return b != nil && !z.withinFight(e, b.At)
}

// hunted reports whether some creature is fighting a player at this moment.
func (z *Zone) hunted(e ecs.Entity) bool {
	for _, c := range ecs.Join(z.awake, z.creatures) {
		if _, fighting := c.B.Mind.Threat.Of(wire.EntityID(e)); fighting {
			return true
		}
	}
	return false
}
