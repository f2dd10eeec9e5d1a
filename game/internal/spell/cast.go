package spell

import (
	"example.com/undercroft/game/internal/dice"
	"example.com/undercroft/game/internal/stats"
	"example.com/undercroft/game/wire"
)

// Fighter is what the caster needs to know of a player or a creature.
type Fighter struct {
	ID    wire.EntityID
	Side  Side
	At    wire.Point
	Stats stats.Values
	Dead  bool
}

// Side tells friend from foe.
type Side uint8

// The sides. Players are all on one, so they cannot hurt each other.
const (
	Delvers Side = iota + 1
	Dungeon
)

// Scene is the surroundings of a cast.
type Scene interface {
	Fighter(wire.EntityID) (Fighter, bool)
	// Near lists the fighters within a range of p, nearest first, seen or not.
	// The slice is valid until the next call.
	Near(p wire.Point, within int) []Fighter
	Sees(from, to wire.Point) bool
}

// Refusal is why a cast cannot begin, as the end of a sentence that starts
// with the ability's name.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrDead       Refusal = "is no use to the dead"
	ErrNotReady   Refusal = "is not ready"
	ErrNoTarget   Refusal = "has no target in range"
	ErrOutOfRange Refusal = "cannot reach that far"
	ErrOutOfSight Refusal = "needs a clear line of sight"
)

// Attempt is a fighter's wish to cast.
type Attempt struct {
	Ability  *Ability
	Caster   Fighter
	Selected wire.EntityID // the caster's target, if any
	ReadyAt  wire.Tick     // when every cooldown that applies has ended
}

// Cast is an attempt that has been allowed.
type Cast struct {
	Ability string
	Target  wire.EntityID
}

// Begin checks an attempt and settles its target. The error is a Refusal.
func Begin(now wire.Tick, try Attempt, scene Scene) (Cast, error) {
	switch {
	case try.Caster.Dead:
		return Cast{}, ErrDead
	case now < try.ReadyAt:
		return Cast{}, ErrNotReady
	}
	target, err := choose(try, scene)
	return Cast{Ability: try.Ability.ID, Target: target.ID}, err
}

func choose(try Attempt, scene Scene) (Fighter, error) {
	ability, caster := try.Ability, try.Caster
	if ability.Aim == AtSelf {
		return caster, nil
	}
	if selected, ok := scene.Fighter(try.Selected); ok && ability.suits(caster, selected) {
		return selected, ability.reaches(caster, selected, scene)
	}
	if ability.Aim == AtAlly {
		return caster, nil
	}
	for _, other := range scene.Near(caster.At, ability.Range) {
		if ability.suits(caster, other) && scene.Sees(caster.At, other.At) {
			return other, nil
		}
	}
	return Fighter{}, ErrNoTarget
}

func (a *Ability) suits(caster, other Fighter) bool {
	return !other.Dead && (other.Side == caster.Side) == (a.Aim != AtEnemy)
}

func (a *Ability) reaches(caster, other Fighter, scene Scene) error {
	switch {
	case caster.At.Range(other.At) > a.Range:
		return ErrOutOfRange
	case !scene.Sees(caster.At, other.At):
		return ErrOutOfSight
	}
	return nil
}

// Land works out what a cast does, in the order of its effects.
func (r *Rules) Land(ability *Ability, cast Cast, caster Fighter, scene Scene, d *dice.Dice) []Action {
	target, ok := scene.Fighter(cast.Target)
	if !ok || target.Dead {
		return nil
	}
	var actions []Action
	for i := range ability.Effects {
		l := landing{Effect: &ability.Effects[i], ability: ability, caster: caster, target: target, rules: r, dice: d}
		actions = append(actions, kinds[l.Kind].run(l))
	}
	return actions
}
