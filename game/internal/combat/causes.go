package combat

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// CastFrom casts an ability that has no caster. The target may be zero. Tiles, if
// given, take the place of the ability's area, and whoever stands on them is hit.
func (c *Caster) CastFrom(cause spell.Cause, ability *spell.Ability, target ecs.Entity, tiles []wire.Point) {
	if cause.Stats == nil {
		cause.Stats = c.Pack.StatsOn(c.Floor)
	}
	cause.Culprit, cause.Facing = wire.EntityID(c.Players.ByID[cause.Player]), cmp.Or(cause.Facing, wire.South)
	c.castFrom(&cause, ability, target, tiles, 0)
}

func (c *Caster) castFrom(cause *spell.Cause, ability *spell.Ability, target ecs.Entity, tiles []wire.Point, depth int) {
	if c.Casts.Len() >= maxWindups || len(c.Out.Effects) >= maxWindups {
		return
	}
	aim := spell.Fighter{ID: wire.EntityID(target), At: cause.At}
	if c.Bodies.Has(target) {
		aim.At = c.Bodies.At(target)
	}
	cast := spell.Point(c.Clock.Now(), ability, cause.Fighter(), aim, c.Scene)
	cast.Cause, cast.Depth = cause, depth
	if len(tiles) > 0 {
		cast.Origin, cast.Tiles = tiles[0], tiles
	}
	c.launch(0, ability, cast)
}

// origin is who or what a cast comes from: e, or else its cause.
func (s *Scene) origin(e ecs.Entity, cast *spell.Cast) (spell.Fighter, state.Source) {
	if cause := cast.Cause; cause != nil {
		return cause.Fighter(), state.Source{Entity: ecs.Entity(cause.Culprit), Name: cause.Name, Cause: cause}
	}
	return s.fighter(e), s.Bodies.Source(e)
}

// harmsPlayers reports whether a cast is an attack whose tiles can hit them.
func (c *Caster) harmsPlayers(e ecs.Entity, ability *spell.Ability, cast *spell.Cast) bool {
	return ability.Hostile() && !ability.Tether && (c.Bodies.Hostile(e) || cast.Cause != nil && cast.Cause.Side != spell.Delvers)
}

// duellistBehind is the player, if any, whose rivals a cast's tiles can hit.
func (c *Caster) duellistBehind(e ecs.Entity, ability *spell.Ability, cast *spell.Cast) ecs.Entity {
	if !ability.Hostile() || ability.Tether {
		return 0
	}
	if cast.Cause != nil {
		e = ecs.Entity(cast.Cause.Culprit)
	}
	return c.Scene.Board.Duellist(e)
}
