package spell

import "example.com/undercroft/game/wire"

var refresh = definition{
	needs: "duration", takes: "of", label: "shortens cooldowns", traits: OnCaster,
	plan: func(l landing) Action {
		ability, by := l.Of, l.Duration
		return func(w World) { w.Refresh(ability, by) }
	},
}

// Refreshed is what is left of the ability's cooldown when some time is taken off.
func (a *Ability) Refreshed(left, by wire.Tick) wire.Tick {
	return max(left-by, min(left, a.LeastCooldown()))
}
