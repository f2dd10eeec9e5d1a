package spell

import "fmt"

const damageKind Kind = "damage"

var damage = definition{
	needs: "amount", label: "damage", traits: Unkind | Lethal,
	plan: func(l landing) Action {
		target, amount := l.target.ID, l.amount()
		for _, rider := range l.riding() {
			amount += rider.amount()
		}
		amount = l.portioned(max(0, amount))
		critical := l.cast.Cause == nil && l.dice.Percent(l.rules.CritChance.Eval(l.caster.Stats, nil))
		if critical {
			amount = amount * l.rules.CritPercent / 100
		}
		return func(w World) { w.Strike(target, amount, critical) }
	},
}

var heal = definition{
	needs: "amount", label: "heal", traits: Heals,
	plan: func(l landing) Action {
		target, amount := l.target.ID, max(0, l.amount())
		return func(w World) { w.Heal(target, amount) }
	},
}

var mend = definition{
	needs: "amount", traits: Mends,
	words: func(amount int, _ string) string { return fmt.Sprintf("mends wounds of %d%%", amount) },
	plan: func(l landing) Action {
		target, percent := l.target.ID, max(0, min(l.amount(), 100))
		return func(w World) { w.CloseWounds(target, percent) }
	},
}

var revive = definition{
	needs: "amount", label: "revive", traits: OnDead,
	plan: func(l landing) Action {
		target, percent := l.target.ID, max(1, min(l.amount(), 100))
		return func(w World) { w.Revive(target, percent) }
	},
}
