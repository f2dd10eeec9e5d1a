package ai

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Threat is a creature's entries, in the order in which they began.
type Threat []ThreatEntry

// ThreatEntry is how much a creature wants one foe dead.
type ThreatEntry struct {
	Foe    wire.EntityID
	Amount int
}

// Of is the threat that a foe has built up, and whether they are on the table.
func (t Threat) Of(foe wire.EntityID) (int, bool) {
	for _, g := range t {
		if g.Foe == foe {
			return g.Amount, true
		}
	}
	return 0, false
}

// Foes lists those who are on the table.
func (t Threat) Foes() (foes []wire.EntityID) {
	for _, g := range t {
		foes = append(foes, g.Foe)
	}
	return foes
}

func (t Threat) without(foe wire.EntityID) Threat {
	return slices.DeleteFunc(t, func(g ThreatEntry) bool { return g.Foe == foe })
}

func (t Threat) add(foe wire.EntityID, amount int) Threat {
	i := slices.IndexFunc(t, func(g ThreatEntry) bool { return g.Foe == foe })
	if i < 0 {
		return append(t, ThreatEntry{foe, amount})
	}
	t[i].Amount += amount
	return t
}

// top is the greatest entry. Ties go to the earlier attacker.
func (t Threat) top() (top ThreatEntry) {
	for _, g := range t {
		if top.Foe == 0 || g.Amount > top.Amount {
			top = g
		}
	}
	return top
}

// choose picks the target. A challenger needs 110% of the present target's
// threat, so that a creature does not dither.
func (t Threat) choose(present wire.EntityID) wire.EntityID {
	top := t.top()
	if held, ok := t.Of(present); ok && (top.Amount == held || top.Amount*100 < held*110) {
		return present
	}
	return top.Foe
}
