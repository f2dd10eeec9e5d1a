package spell

import "fmt"

// MaxSummons is how many creatures of one kind a caster may keep.
const MaxSummons = 8

var summon = definition{
	needs: "creature amount", takes: "duration", traits: OnCaster | Lethal,
	words: func(count int, creature string) string {
		if count > 1 {
			return fmt.Sprintf("calls %s x%d", creature, min(count, MaxSummons))
		}
		return "calls " + creature
	},
	plan: func(l landing) Action {
		creature, count, lasts := l.Creature, min(l.amount(), MaxSummons), l.Duration
		return func(w World) { w.Summon(creature, count, lasts) }
	},
}
