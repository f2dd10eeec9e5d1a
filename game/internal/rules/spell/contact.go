package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// Contact is whom a cast has found as it lands.
type Contact struct {
	Struck []Fighter
	// Portion, if set, is the percentage of its damage that each of them takes.
	Portion int
	// Late says that the cast has landed already, on the caster, the ground and all but these.
	Late bool
}

// Has reports whether the cast has found a fighter.
func (c *Contact) Has(id wire.EntityID) bool {
	return slices.ContainsFunc(c.Struck, func(f Fighter) bool { return f.ID == id })
}

// unsharedPortion is what everyone takes from a shared area in which nobody stands.
const unsharedPortion = 200

// Find says whom a cast that is no shot would hit now.
func (r *Rules) Find(ability *Ability, cast *Cast, caster Fighter, scene Scene) Contact {
	if ability.Area == nil && (cast.Cause == nil || len(cast.Tiles) == 0) {
		return Contact{Struck: ability.sole(cast, caster, scene)}
	}
	var near []Fighter
	if cast.Cause == nil || ability.Shared {
		near = scene.Near(cast.Origin, wire.SightRadius)
	} else { // its tiles may lie anywhere
		for _, p := range cast.Tiles {
			near = append(near, scene.Near(p, 0)...)
		}
	}
	near = slices.DeleteFunc(near, func(f Fighter) bool { return !r.takesIn(ability, cast, caster, f, scene) })
	outside := func(f Fighter) bool { return !slices.Contains(cast.Tiles, f.At) }
	if !ability.Shared {
		return Contact{Struck: slices.DeleteFunc(near, outside)}
	}
	near = slices.DeleteFunc(near, func(f Fighter) bool { return f.Dead() })
	return share(slices.DeleteFunc(slices.Clone(near), outside), slices.DeleteFunc(near, func(f Fighter) bool { return !f.Player }))
}

// share splits one portion for each player who is near among all who stand in an area.
func share(inside, players []Fighter) Contact {
	if len(players) > 0 && !slices.ContainsFunc(inside, func(f Fighter) bool { return f.Side == Delvers }) {
		return Contact{Struck: players, Portion: unsharedPortion}
	}
	return Contact{Struck: inside, Portion: max(1, 100*max(1, len(players))/max(1, len(inside)))}
}

// takesIn reports whether an area or a shot works on a fighter who is in its way.
func (r *Rules) takesIn(ability *Ability, cast *Cast, caster, f Fighter, scene Scene) bool {
	switch {
	case cast.Cause != nil && cast.Cause.spares(ability, f, scene):
		return false
	case cast.Cause != nil && (caster.Side == 0 || ability.Area == nil && !cast.Flies()):
		return true
	}
	stance := scene.Stance(caster, f)
	if stance.AllowsHarm() {
		return !ability.Friendly && !cast.Spares(f.ID) && (cast.Cause != nil || !scene.Divided(caster, f))
	}
	return stance == side.Friendly && (ability.Friendly || r.misfires(caster, f))
}

// misfires reports whether a creature's attack would hit another of its own side.
func (r *Rules) misfires(caster, f Fighter) bool {
	return r.FriendlyFire > 0 && caster.Side >= Dungeon && f.Side == caster.Side && f.ID != caster.ID
}

// sole is the one fighter, if any, whom a cast with no area finds.
func (a *Ability) sole(cast *Cast, caster Fighter, scene Scene) []Fighter {
	target, there := scene.Fighter(cast.Target)
	switch {
	case cast.Cause != nil:
		there = there && !cast.Cause.spares(a, target, scene)
	case a.Aim == AtSelf && cast.Depth == 0 || a.Aim == Ahead:
		return []Fighter{caster}
	case !there || scene.Divided(caster, target):
		return nil
	case a.Tether || a.CastTime > 0 && cast.Depth == 0: // the target may have stepped out of reach, or behind a wall
		err := a.reaches(caster, target, scene)
		there = err == nil || err == ErrTooClose //nolint:errorlint // a constant
	}
	if !there {
		return nil
	}
	return []Fighter{target}
}

// Tethered is the line of a tether as things stand. It is nil if the tether is
// broken: by distance, by cover, or by the breaker, who is of its target's side.
func (a *Ability) Tethered(cast *Cast, caster Fighter, scene Scene) (line []wire.Point, breaker wire.EntityID) {
	bound := a.sole(cast, caster, scene)
	if len(bound) == 0 || bound[0].Dead() {
		return nil, cast.Target
	}
	line = telegraph.Line(caster.At, bound[0].At, caster.At.Range(bound[0].At))
	for _, f := range scene.Near(caster.At, a.Range) {
		if scene.Stance(f, bound[0]) == side.Friendly && f.ID != cast.Target && !f.Dead() && slices.Contains(line, f.At) {
			return nil, f.ID
		}
	}
	return line, cast.Target
}

// Class says by what means the ability's direct hits come.
func (a *Ability) Class() wire.DamageClass {
	switch {
	case a.Projectile != nil:
		return wire.ByProjectile
	case a.Tether || a.Area != nil && a.CastTime > 0:
		return wire.ByTelegraph
	}
	return wire.ByBlow
}
