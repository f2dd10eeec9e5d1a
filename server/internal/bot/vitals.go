package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// This file reads what an ability does with its caster's vitals.

// worthDraining is the percentage of a vital from which an ability that grows with it is worth using.
const worthDraining = 60

// change is how much an ability adds to one of its caster's vitals, besides its cost.
func change(a *wire.Ability, vital string) (by int) {
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Kind == "resource" && e.Vital == vital && (e.OnSelf || helps(a)) {
			by += e.Amount
		}
	}
	return by
}

// strength is an effect's amount as the bot's vitals now stand.
func (s *senses) strength(e *wire.Effect) int {
	if e.ScaledBy == "" {
		return e.Amount
	}
	v := s.me.Vital(e.ScaledBy)
	return e.Amount * v.Value / max(1, v.Max)
}

// strengthOf sums the strengths of an ability's effects of some kinds.
func (s *senses) strengthOf(a *wire.Ability, kinds ...string) (sum int) {
	for i := range a.Effects {
		if e := &a.Effects[i]; slices.Contains(kinds, e.Kind) {
			sum += s.strength(e)
		}
	}
	return sum
}

// overfills reports whether an ability would make a vital overflow.
func (s *senses) overfills(a *wire.Ability) bool {
	return slices.ContainsFunc(s.me.Vitals, func(v wire.Vital) bool { return v.Overflows && v.Value+change(a, v.Name) > v.Max })
}

// vents reports whether an ability would take from a vital that is near overflowing.
func (s *senses) vents(a *wire.Ability) bool {
	return slices.ContainsFunc(s.me.Vitals, func(v wire.Vital) bool {
		return v.Overflows && change(a, v.Name) < 0 && v.Value*4 > v.Max*3
	})
}

// squanders reports whether an ability would drain a vital that it grows with, before that has built up.
func (s *senses) squanders(a *wire.Ability) bool {
	return slices.ContainsFunc(a.Effects, func(e wire.Effect) bool {
		v := s.me.Vital(e.ScaledBy)
		return e.ScaledBy != "" && change(a, v.Name) < 0 && 100*v.Value < worthDraining*v.Max
	})
}

// wanting reports whether an ability at hand cannot be paid for.
func (s *senses) wanting() bool { return slices.Contains(s.me.Unaffordable[:], true) }

// cools is the role of an ability that takes from a vital which an attack in the book adds to, and none costs.
func cools(book []wire.Ability) func(*wire.Ability) bool {
	return func(a *wire.Ability) bool {
		return slices.ContainsFunc(a.Effects, func(e wire.Effect) bool {
			heats := func(other wire.Ability) bool { return harm(&other) > 0 && change(&other, e.Vital) > 0 }
			return e.Kind == "resource" && e.Amount < 0 && attacks(a) && slices.ContainsFunc(book, heats)
		})
	}
}
