package spell

import (
	"maps"
	"slices"

	"example.com/undercroft/game/internal/dice"
)

// Kind names what an effect does.
type Kind string

// The kinds of effect.
const (
	KindDamage         Kind = "damage"
	KindHeal           Kind = "heal"
	KindDamageOverTime Kind = "damage_over_time"
	KindBonus          Kind = "bonus"
)

// kinds has each kind's function, and the keys that an effect of that kind
// must have and may have.
var kinds = map[Kind]struct {
	run          func(landing) Action
	needs, takes []string
}{
	KindDamage:         {run: damage, needs: []string{"amount"}},
	KindHeal:           {run: heal, needs: []string{"amount"}},
	KindDamageOverTime: {run: damageOverTime, needs: []string{"amount", "duration", "every"}},
	KindBonus:          {run: bonus, needs: []string{"amount", "duration", "stat"}},
}

// Words lists the kinds, in alphabetical order.
func (Kind) Words() []string {
	var words []string
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		words = append(words, string(kind))
	}
	return words
}

// Keys gives the keys, besides "kind", that an effect of this kind must have,
// and the others that it may have.
func (k Kind) Keys() (needs, takes []string) { return kinds[k].needs, kinds[k].takes }

// landing is one effect meeting one target.
type landing struct {
	*Effect
	ability        *Ability
	caster, target Fighter
	rules          *Rules
	dice           *dice.Dice
}

func (l landing) amount() int { return l.Amount.Eval(l.caster.Stats, l.dice) }

func (l landing) aura(amount int, harmful bool) Action {
	return Enchant{Target: l.target.ID, Aura: Aura{
		Ability: l.ability.ID, Kind: l.Kind, Stat: l.Stat,
		Amount: amount, Every: l.Every, Duration: l.Duration, Harmful: harmful,
	}}
}

func damage(l landing) Action {
	hit := Damage{Target: l.target.ID, Amount: max(0, l.amount())}
	if l.dice.Percent(l.rules.CritChance.Eval(l.caster.Stats, nil)) {
		hit.Amount, hit.Critical = hit.Amount*l.rules.CritPercent/100, true
	}
	return hit
}

func heal(l landing) Action { return Heal{Target: l.target.ID, Amount: max(0, l.amount())} }

func damageOverTime(l landing) Action { return l.aura(max(0, l.amount()), true) }

func bonus(l landing) Action {
	amount := l.amount()
	return l.aura(amount, amount < 0)
}
