package spell

import "example.com/undercroft/game/wire"

// maxSlow is the greatest percentage that can be taken off speed.
const maxSlow = 90

var stun = definition{
	needs: "duration", label: "stun", traits: Unkind,
	plan: func(l landing) Action { return l.hinder(0) },
	aura: &auraRules{
		apply: func(c *Condition, _ Aura) { c.Marks |= wire.Stunned },
		look:  wire.Condition{Name: "stunned", Glyph: '?', Tone: wire.Bad}, order: 1,
		warning: "You are stunned!",
	},
}

var root = definition{
	needs: "duration", label: "root", traits: Unkind,
	plan: func(l landing) Action { return l.hinder(0) },
	aura: &auraRules{
		apply: func(c *Condition, _ Aura) { c.Marks |= wire.Rooted },
		look:  wire.Condition{Name: "rooted", Glyph: '_', Tone: wire.Bad}, order: 2,
		warning: "You are held fast!",
	},
}

var slow = definition{
	needs: "amount duration", label: "slow", traits: Unkind,
	plan: func(l landing) Action { return l.hinder(max(0, min(l.amount(), maxSlow))) },
	aura: &auraRules{
		apply: func(c *Condition, a Aura) { c.Marks, c.Slow = c.Marks|wire.Slowed, max(c.Slow, a.Amount) },
		look:  wire.Condition{Name: "slowed", Glyph: ',', Tone: wire.Bad}, order: 4,
		warning: "You are slowed.",
	},
}

var interrupt = definition{
	label: "interrupt", traits: Unkind,
	plan: func(l landing) Action {
		if !l.target.Casting {
			return nil
		}
		target := l.target.ID
		return func(w World) { w.Interrupt(target) }
	},
}

var taunt = definition{
	label: "taunt", traits: Unkind,
	plan: func(l landing) Action {
		target := l.target.ID
		return func(w World) { w.Taunt(target) }
	},
}

// Hold is a root that some rule of an ability leaves, and not one of its effects.
func Hold(ability string, lasts wire.Tick) Aura {
	return Aura{Ability: ability, Kind: "root", Duration: lasts, Harmful: true}
}

// Daze is a stun likewise.
func Daze(ability string, lasts wire.Tick) Aura {
	return Aura{Ability: ability, Kind: "stun", Duration: lasts, Harmful: true}
}
