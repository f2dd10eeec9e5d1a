package spell

import (
	"fmt"

	"example.com/undercroft/game/wire"
)

var bonus = definition{
	needs: "amount duration stat",
	words: func(amount int, stat string) string { return fmt.Sprintf("%+d %s", amount, stat) },
	plan: func(l landing) Action {
		amount := l.amount()
		return l.aura(amount, amount < 0)
	},
	aura: &auraRules{},
}

var shield = definition{
	needs: "amount duration", label: "shield",
	plan: func(l landing) Action { return l.aura(max(1, l.amount()), false) },
	aura: &auraRules{
		apply: func(c *Condition, a Aura) { c.Shield += a.Amount },
		look:  wire.Condition{Name: "shielded", Glyph: ')', Tone: wire.Good}, order: 3,
	},
}

var mount = definition{
	needs: "amount duration", label: "mount",
	plan: func(l landing) Action { return l.aura(max(0, l.amount()), false) },
	aura: &auraRules{
		apply: func(c *Condition, a Aura) { c.Marks, c.Mount = c.Marks|wire.Mounted, max(c.Mount, a.Amount) },
		look:  wire.Condition{Name: "mounted", Glyph: '^', Tone: wire.Good}, order: 5,
		breaksOnHit: true,
	},
}
