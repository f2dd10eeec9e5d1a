package spell

// MaxSummons is how many creatures of one kind a caster may keep.
const MaxSummons = 8

var summon = definition{
	needs: "creature amount", takes: "duration", label: "summon", traits: OnCaster | Lethal,
	plan: func(l landing) Action {
		creature, count, lasts := l.Creature, min(l.amount(), MaxSummons), l.Duration
		return func(w World) { w.Summon(creature, count, lasts) }
	},
}
