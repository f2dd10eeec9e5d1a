package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// Fighter is what the caster needs to know of a player or a creature.
type Fighter struct {
	ID                wire.EntityID
	Side              Side
	At                wire.Point
	Facing            wire.Dir
	Stats             stats.Values
	Health, MaxHealth int
	Pools             stats.Pools
	Keywords          []string

	Stunned, Casting, InCombat bool
	Player                     bool
	Dodges                     bool // as a player does, so that a shot hits only where it flies
	Blocking, Guarding         bool // from all sides, and from the front
	Steadfast                  bool // cannot be stunned, rooted, slowed or pushed
	Hidden                     bool // is never picked as a target, though areas hit it
}

// Dead reports whether the fighter has no health left.
func (f *Fighter) Dead() bool { return f.Health <= 0 }

// Side tells friend from foe.
type Side = side.ID

// The sides that every game has.
const (
	Delvers = side.Players
	Dungeon = side.Dungeon
)

// Scene is the surroundings of a cast.
type Scene interface {
	Fighter(wire.EntityID) (Fighter, bool)
	// Near lists the fighters within a range of p, nearest first, seen or not.
	Near(p wire.Point, within int) []Fighter
	Sees(from, to wire.Point) bool
	// Stance is how one fighter stands to another: whether it may harm them, or help them.
	Stance(from, to Fighter) side.Stance
	// Divided reports whether the edge of an arena lies between two foes.
	Divided(a, b Fighter) bool
	// Passable reports whether a fighter could cross a tile, if no body were on it.
	Passable(wire.EntityID, wire.Point) bool
	// Solid reports whether nothing can be on a tile, not even what flies.
	Solid(wire.Point) bool
	// StopsShots reports whether a tile is cover.
	StopsShots(wire.Point) bool
	// Pit reports whether one can be shoved into a tile.
	Pit(wire.Point) bool
	// Exposed reports whether no cover lies between two tiles.
	Exposed(from, to wire.Point) bool
	// Fits reports whether a fighter could be put on a tile now.
	Fits(wire.EntityID, wire.Point) bool
}

// Refusal is why a cast cannot begin, as the end of a sentence that starts
// with the ability's name.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrDead       Refusal = "is no use to the dead"
	ErrStunned    Refusal = "cannot be used while stunned"
	ErrBusy       Refusal = "must wait for your cast to end"
	ErrNotReady   Refusal = "is not ready"
	ErrInCombat   Refusal = "cannot be used in a fight"
	ErrCost       Refusal = "costs more than you have"
	ErrNoTarget   Refusal = "has no target in range"
	ErrOutOfRange Refusal = "cannot reach that far"
	ErrTooClose   Refusal = "needs more distance"
	ErrOutOfSight Refusal = "needs a clear line of sight"
	ErrCovered    Refusal = "is stopped by cover"
	ErrDivided    Refusal = "cannot reach into the arena from outside"
)

var refusalCodes = map[error]wire.RefusalCode{
	ErrDead: wire.RefusedFallen, ErrStunned: wire.RefusedStunned, ErrBusy: wire.RefusedBusy, ErrNotReady: wire.RefusedNotReady,
	ErrInCombat: wire.RefusedInFight, ErrCost: wire.RefusedLowVital, ErrNoTarget: wire.RefusedNoTarget,
	ErrOutOfRange: wire.RefusedOutOfRange, ErrTooClose: wire.RefusedTooClose, ErrOutOfSight: wire.RefusedOutOfSight,
	ErrCovered: wire.RefusedCovered, ErrDivided: wire.RefusedOutsideArena,
}

// CodeOf is what a program is told of a Refusal.
func CodeOf(refusal error) wire.RefusalCode { return refusalCodes[refusal] }

// Attempt is a fighter's wish to cast.
type Attempt struct {
	Ability  *Ability
	Caster   Fighter
	Selected wire.EntityID // the caster's target, if any
	ReadyAt  wire.Tick     // when every cooldown that applies has ended
}

// Cast is an ability on its way. Its aim is fixed.
type Cast struct {
	Ability     string
	Target      wire.EntityID
	Origin      wire.Point
	Aimed       wire.Point `json:",omitzero"` // where its target stood
	Facing      wire.Dir
	Tiles       []wire.Point `json:",omitzero"` // its area: these are drawn, and these are hit
	Start, Land wire.Tick
	Depth       int `json:",omitzero"` // how many proxies led to it
	// Pace is how long a shot spends on each tile, and Flown how many it has entered.
	Pace  wire.Tick `json:",omitzero"`
	Flown int       `json:",omitzero"`
	// Cause is set if it has no caster.
	Cause *Cause `json:",omitzero"`
	// Only, if set, is the fighters whom its area can hit.
	Only []wire.EntityID `json:",omitzero"`
}

// Spares reports whether the cast's area passes a fighter over.
func (c *Cast) Spares(id wire.EntityID) bool { return len(c.Only) > 0 && !slices.Contains(c.Only, id) }

// Begin checks an attempt and takes aim. The error is a Refusal.
func Begin(now wire.Tick, try Attempt, scene Scene) (Cast, error) {
	ability, caster := try.Ability, try.Caster
	switch {
	case caster.Dead():
		return Cast{}, ErrDead
	case caster.Stunned:
		return Cast{}, ErrStunned
	case caster.Casting:
		return Cast{}, ErrBusy
	case now < try.ReadyAt:
		return Cast{}, ErrNotReady
	case caster.InCombat && !ability.ForFights():
		return Cast{}, ErrInCombat
	case !caster.Affords(ability.Cost):
		return Cast{}, ErrCost
	}
	target, err := choose(try, scene)
	if err != nil {
		return Cast{}, err
	}
	return Point(now, ability, caster, target, scene), nil
}

// Affords reports whether f can pay a cost, which may never take the last point of health.
// A cost in a vital that f lacks, as with an ability lent by another calling's gear, is waived.
func (f *Fighter) Affords(cost map[string]int) bool {
	for vital, amount := range cost {
		pool := f.Pools.Find(vital)
		if vital == stats.Health && f.Health <= amount || pool != nil && pool.Value < amount {
			return false
		}
	}
	return true
}

// Point aims an ability at a target with no checks, as a proxy or a boss's
// script does. The target may be just a place.
func Point(now wire.Tick, ability *Ability, caster, target Fighter, scene Scene) Cast {
	cast := Cast{
		Ability: ability.ID, Target: target.ID, Origin: caster.At, Aimed: target.At, Facing: caster.Facing,
		Start: now, Land: now + ability.CastTime,
	}
	if dir := caster.At.Toward(target.At); dir != wire.NoDir {
		cast.Facing = dir
	}
	switch {
	case ability.Projectile != nil:
		cast.Tiles, cast.Pace = path(caster.At, target.At, ability.Range, scene), ability.Projectile.pace()
	case ability.Tether:
		cast.Tiles = telegraph.Line(caster.At, target.At, caster.At.Range(target.At))
	case ability.Area != nil:
		if ability.AtTarget {
			cast.Origin = target.At
		}
		cast.Tiles = ability.Area.Tiles(cast.Origin, cast.Facing, func(p wire.Point) bool {
			return !scene.Solid(p) && scene.Exposed(cast.Origin, p)
		})
	}
	return cast
}

func choose(try Attempt, scene Scene) (Fighter, error) {
	ability, caster := try.Ability, try.Caster
	selected, ok := scene.Fighter(try.Selected)
	ok = ok && ability.suits(caster, selected, scene)
	switch {
	case ability.Aim == AtSelf:
		return caster, nil
	case ok && ability.Aim == Ahead:
		return selected, nil
	case ok:
		return selected, ability.reaches(caster, selected, scene)
	case ability.Aim == AtAlly || ability.Aim == Ahead:
		return caster, nil
	}
	for _, other := range scene.Near(caster.At, ability.Range) {
		spared := ability.Aim == AtEnemy && scene.Stance(caster, other) == side.Neutral // unless it is selected
		if !spared && ability.suits(caster, other, scene) && ability.reaches(caster, other, scene) == nil {
			return other, nil
		}
	}
	return Fighter{}, ErrNoTarget
}

func (a *Ability) suits(caster, other Fighter, scene Scene) bool {
	switch {
	case other.Hidden || other.Dead() != (a.Aim == AtFallen):
		return false
	case a.Aim == AtEnemy || a.Aim == Ahead:
		return scene.Stance(caster, other).AllowsHarm()
	}
	return scene.Stance(caster, other) == side.Friendly
}

func (a *Ability) reaches(caster, other Fighter, scene Scene) error {
	switch distance := caster.At.Range(other.At); {
	case distance > a.Range:
		return ErrOutOfRange
	case distance < a.MinRange:
		return ErrTooClose
	case !scene.Sees(caster.At, other.At):
		return ErrOutOfSight
	case distance > 1 && scene.Stance(caster, other) != side.Friendly && !scene.Exposed(caster.At, other.At):
		return ErrCovered
	case scene.Divided(caster, other):
		return ErrDivided
	}
	return nil
}
