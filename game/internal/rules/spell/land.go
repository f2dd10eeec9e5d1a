package spell

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Outcome is what a cast does when it lands.
type Outcome struct {
	Actions  []Action        // in the order of the ability's effects
	Runs     []Run           // one for each effect, but for riders
	Blockers []wire.EntityID // to whom it does nothing
	Result
}

// Result is how an attack has fared.
type Result struct {
	// Connected says that it has hit a foe. A creature's must hit a player or its own target.
	Connected bool          `json:",omitzero"`
	Blocker   wire.EntityID `json:",omitzero"` // the first foe to block it
}

// And adds the result of the same attack on others.
func (r Result) And(later Result) Result {
	return Result{Connected: r.Connected || later.Connected, Blocker: cmp.Or(r.Blocker, later.Blocker)}
}

// Run counts one effect, for coverage.
type Run struct {
	Kind    Kind
	Targets int // zero if it found nothing to work on
}

// Land works out what a cast does to those whom it has found.
func (r *Rules) Land(ability *Ability, cast Cast, caster Fighter, contact Contact, scene Scene, d *dice.Dice) (out Outcome) {
	var struck []Fighter
	for _, f := range contact.Struck {
		foe := scene.Stance(caster, f).AllowsHarm() && !f.Dead()
		if f.ID != caster.ID && f.blocks(ability, &cast) {
			out.Blockers = append(out.Blockers, f.ID)
			if foe {
				out.Blocker = cmp.Or(out.Blocker, f.ID)
			}
			continue
		}
		struck = append(struck, f)
		out.Connected = out.Connected || foe && (f.Player || caster.Player || f.ID == cast.Target)
	}
	for i := 0; i < len(ability.Effects); i += 1 + len(ability.riders(i)) {
		effect := &ability.Effects[i]
		targets, run := struck, Run{Kind: effect.Kind}
		var tiles []wire.Point
		switch {
		case contact.Late && (effect.OnSelf || effect.Has(OnCaster|OnTiles)):
			continue
		case effect.Has(OnTiles) && effect.OnSelf:
			targets, tiles = []Fighter{caster}, []wire.Point{caster.At}
		case effect.Has(OnTiles):
			targets, tiles = []Fighter{cast.subject(caster, scene)}, ability.Footprint(&cast, caster, scene)
		case effect.OnSelf || effect.Has(OnCaster):
			targets = cast.self(caster, scene)
		}
		for _, target := range targets {
			if target.Dead() != effect.Has(OnDead) || !effect.Passes(caster, target) {
				continue
			}
			l := landing{Effect: effect, riders: ability.riders(i), cast: &cast, caster: caster, target: target, tiles: tiles, scene: scene, rules: r, dice: d}
			l.portion = r.portion(ability, contact, caster, target)
			if action := effect.definition().plan(l); action != nil {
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

// portion is the percentage of an attack's damage that one of its victims takes.
func (r *Rules) portion(ability *Ability, contact Contact, caster, target Fighter) int {
	portion := cmp.Or(contact.Portion, 100)
	if ability.Hostile() && r.misfires(caster, target) {
		return portion * r.FriendlyFire / 100
	}
	return portion
}

// Advise says whether an ability is worth a creature's while now, against the
// foe that try.Selected names, and if so begins it. A creature helps its most
// hurt ally, lays an area only where its foe stands or to encircle it, and never shoots
// through a friend.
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
	aimless := ability.Area != nil && !ability.Friendly && !ability.Encircles() && !slices.Contains(cast.Tiles, foe.At) ||
		cast.Flies() && cast.screened(caster, foe.At, scene)
	return cast, !aimless && (ability.Aim == AtAlly || caster.At.Range(foe.At) >= ability.MinRange)
}

func neediest(ability *Ability, caster Fighter, scene Scene) Fighter {
	best := caster
	for _, other := range scene.Near(caster.At, ability.Range) {
		if ability.suits(caster, other, scene) && ability.reaches(caster, other, scene) == nil &&
			other.Health*best.MaxHealth < best.Health*other.MaxHealth {
			best = other
		}
	}
	return best
}
