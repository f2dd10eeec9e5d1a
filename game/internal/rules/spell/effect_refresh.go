package spell

import "example.com/undercroft/game/wire"

var refresh = definition{
	needs: "duration", takes: "of", label: "shortens cooldowns", traits: OnCaster,
	plan: func(l landing) Action {
		ability, by := l.Of, l.Duration
		return func(w World) { w.Refresh(ability, by) }
	},
}

// Refreshed is what is left of the ability's cooldown when some time is taken off. One
// that blocks or stuns keeps twice as long as that lasts, so that no build is always safe.
func (a *Ability) Refreshed(left, by wire.Tick) wire.Tick {
	var least wire.Tick
	for _, e := range a.Effects {
		if d := kinds[e.Kind]; d == &block || d == &guard || d == &stun {
			least = max(least, 2*e.Duration)
		}
	}
	return max(left-by, min(left, least))
}
