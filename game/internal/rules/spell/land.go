package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Outcome is what a cast does when it lands.
type Outcome struct {
	Actions []Action // in the order of the ability's effects
	Runs    []Run    // one for each effect
}

// Run counts one effect, for coverage.
type Run struct {
	Kind    Kind
	Targets int // zero if it found nothing to work on
}

// Land works out what a cast does.
func (r *Rules) Land(ability *Ability, cast Cast, caster Fighter, scene Scene, d *dice.Dice) (out Outcome) {
	var struck []Fighter
	if cast.Cause != nil {
		struck = cast.Cause.struck(ability, &cast, scene)
	} else {
		struck = slices.DeleteFunc(ability.struck(cast, caster, scene), func(f Fighter) bool { return scene.Divided(caster, f) })
	}
	for i := range ability.Effects {
		effect := &ability.Effects[i]
		targets, run := struck, Run{Kind: effect.Kind}
		var tiles []wire.Point
		switch {
		case effect.Kind.Has(OnTiles) && effect.OnSelf:
			targets, tiles = []Fighter{caster}, []wire.Point{caster.At}
		case effect.Kind.Has(OnTiles):
			targets, tiles = []Fighter{cast.subject(caster, scene)}, ability.Footprint(&cast, caster, scene)
		case effect.OnSelf || effect.Kind.Has(OnCaster):
			targets = cast.self(caster, scene)
		}
		for _, target := range targets {
			if target.Dead() != effect.Kind.Has(OnDead) || !effect.passes(caster, target) {
				continue
			}
			l := landing{Effect: effect, cast: &cast, caster: caster, target: target, tiles: tiles, scene: scene, rules: r, dice: d}
			if action := kinds[effect.Kind].plan(l); action != nil {
				out.Actions = append(append(out.Actions, action), l.consume()...)
				run.Targets++
			}
		}
		out.Runs = append(out.Runs, run)
	}
	return out
}

// subject is whom an effect on a cast's tiles tests for keywords: its target if that
// lives, and otherwise nobody.
func (cast *Cast) subject(caster Fighter, scene Scene) Fighter {
	if target, ok := scene.Fighter(cast.Target); ok && !target.Dead() {
		return target
	}
	return Fighter{At: caster.At, Health: 1}
}

// struck is whoever a cast finds as it lands.
func (a *Ability) struck(cast Cast, caster Fighter, scene Scene) []Fighter {
	if a.Area != nil {
		return slices.DeleteFunc(scene.Near(cast.Origin, wire.SightRadius), func(f Fighter) bool {
			return (f.Side == caster.Side) != a.Friendly || !slices.Contains(cast.Tiles, f.At) || cast.Spares(f.ID)
		})
	}
	if a.Aim == AtSelf && cast.Depth == 0 || a.Aim == Ahead {
		return []Fighter{caster}
	}
	target, ok := scene.Fighter(cast.Target)
	if !ok {
		return nil
	}
	// During a wind-up the target may have stepped out of reach, or behind a wall.
	if err := a.reaches(caster, target, scene); a.CastTime > 0 && cast.Depth == 0 && err != nil && err != ErrTooClose { //nolint:errorlint // a constant
		return nil
	}
	return []Fighter{target}
}

// Advise says whether an ability is worth a creature's while now, against the
// foe that try.Selected names, and if so begins it. A creature helps its most
// hurt ally, and lays an area only where its foe stands.
func Advise(now wire.Tick, try Attempt, scene Scene) (Cast, bool) {
	ability, caster := try.Ability, try.Caster
	foe, _ := scene.Fighter(try.Selected)
	if now < try.ReadyAt {
		return Cast{}, false
	}
	if ability.Aim == AtAlly {
		try.Selected = neediest(ability, caster, scene).ID
	}
	cast, err := Begin(now, try, scene)
	if err != nil {
		return Cast{}, false
	}
	target, _ := scene.Fighter(cast.Target)
	if ability.UseBelow > 0 && target.Health*100 >= target.MaxHealth*ability.UseBelow {
		return Cast{}, false
	}
	aimless := ability.Area != nil && !ability.Friendly && !slices.Contains(cast.Tiles, foe.At)
	return cast, !aimless && (ability.Aim == AtAlly || caster.At.Range(foe.At) >= ability.MinRange)
}

func neediest(ability *Ability, caster Fighter, scene Scene) Fighter {
	best := caster
	for _, other := range scene.Near(caster.At, ability.Range) {
		if ability.suits(caster, other) && ability.reaches(caster, other, scene) == nil &&
			other.Health*best.MaxHealth < best.Health*other.MaxHealth {
			best = other
		}
	}
	return best
}
