package spell

import "example.com/undercroft/game/wire"

// RaiseRange is how far from its caster a corpse can be raised.
const RaiseRange = 6

// spawn sets hostile creatures loose at the cast's origin. Unlike summons they
// outlive the caster, so that one can split as it dies.
var spawn = definition{
	needs: "creature amount duration", traits: OnTiles | Spawns,
	check: func(e *Effect) *Problem {
		if e.Duration == 0 {
			return &Problem{"duration", "the creatures would leave as they come", `give it a time such as "1m"`}
		}
		return nil
	},
	plan: func(l landing) Action {
		creature, at, count, lasts := l.Creature, l.cast.Origin, min(l.amount(), MaxSummons), l.Duration
		return func(w World) { w.Spawn(creature, at, count, lasts) }
	},
}

// raise has the nearest corpse get up and serve the caster, with a percentage of its health.
var raise = definition{
	needs: "amount", takes: "duration", label: "percent of health to a corpse", traits: OnCaster | NeedsCorpse,
	plan: func(l landing) Action {
		percent, lasts := max(1, min(l.amount(), 100)), l.Duration
		return func(w World) { w.Raise(percent, lasts) }
	},
}

var steal = definition{
	needs: "amount", label: "{gold} stolen", traits: Unkind | Steals,
	plan: func(l landing) Action {
		target, gold := l.target.ID, max(0, l.amount())
		return func(w World) { w.Steal(target, gold) }
	},
}

// flee makes a creature run from its foe. A player has a will of their own.
var flee = definition{
	needs: "duration", label: "flight",
	plan: func(l landing) Action {
		if l.target.ID == l.caster.ID {
			return l.aura(0, false)
		}
		return l.hinder(0)
	},
	aura: &auraRules{
		apply: func(c *Condition, _ Aura) { c.Fleeing = true },
		look:  wire.Condition{Name: "fleeing", Glyph: '>', Tone: wire.Warning}, order: 3,
	},
}
