package spell

import "example.com/undercroft/game/wire"

// block stops attacks whole, from every side, while it lasts.
var block = definition{
	needs: "duration", label: "block",
	plan: func(l landing) Action { return l.aura(0, false) },
	aura: &auraRules{
		apply: func(c *Condition, _ Aura) { c.Block = true },
		look:  wire.Condition{Name: "blocking", Glyph: ']', Tone: wire.Good}, order: 1,
	},
}

// guard is a block that covers only the side that its bearer faces.
var guard = definition{
	needs: "duration", label: "guard",
	plan: func(l landing) Action { return l.aura(0, false) },
	aura: &auraRules{
		apply: func(c *Condition, _ Aura) { c.Guard = true },
		look:  wire.Condition{Name: "guarding", Glyph: '[', Tone: wire.Good}, order: 3,
	},
}

// Guarding reports whether a guard is up. It drops while its bearer is stunned or winds up a cast.
func (c Condition) Guarding(casting bool) bool { return c.Guard && !c.Stunned() && !casting }

// Blocking reports whether a block is up.
func (c Condition) Blocking() bool { return c.Block && !c.Stunned() }

// blocks reports whether a fighter stops a cast. Its front is the quarter that it
// faces, with the diagonals. The ground itself cannot be blocked, though a trap can.
func (f *Fighter) blocks(ability *Ability, cast *Cast) bool {
	ground := cast.Cause != nil && cast.Cause.Terrain && ability.Class() == wire.ByBlow
	if !ability.Hostile() || ability.Unblockable || ability.Shared || ground {
		return false
	}
	way, ahead := cast.Origin.Sub(f.At), f.Facing.Delta()
	inFront := cast.Origin != f.At && way.X*ahead.X+way.Y*ahead.Y == cast.Origin.Range(f.At)
	return f.Blocking || f.Guarding && inFront
}
