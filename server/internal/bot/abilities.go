package bot

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// This file reads what an ability is good for from its description.

func does(a *wire.Ability, kinds ...string) bool {
	for i := range a.Effects {
		if slices.Contains(kinds, a.Effects[i].Kind) {
			return true
		}
	}
	return false
}

func amount(a *wire.Ability, kinds ...string) (sum int) {
	for i := range a.Effects {
		if e := &a.Effects[i]; slices.Contains(kinds, e.Kind) {
			sum += e.Amount
		}
	}
	return sum
}

func harm(a *wire.Ability) int { return amount(a, "damage", "damage_over_time") }

// attacks reports whether an ability hurts those at whom it is aimed, or sets them up to be.
func attacks(a *wire.Ability) bool {
	return harm(a) > 0 || (a.Aim == "enemy" || a.Aim != "ally" && a.Area != "") && does(a, "keyword", "knock_back")
}

// helps reports whether an ability is meant for its caster's side.
func helps(a *wire.Ability) bool { return (a.Aim == "self" || a.Aim == "ally") && !attacks(a) }

func shoves(a *wire.Ability) bool        { return does(a, "knock_back") }
func supports(a *wire.Ability) bool      { return does(a, "heal", "heal_over_time", "raise", "summon") }
func shoots(a *wire.Ability) bool        { return a.Projectile }
func heavy(a *wire.Ability) bool         { return a.Heavy }
func interruptible(a *wire.Ability) bool { return a.Interruptible }

func cure(a *wire.Ability) int {
	if !helps(a) {
		return 0
	}
	return amount(a, "heal", "heal_over_time")
}

func interrupts(a *wire.Ability) bool {
	return a.CastTime == 0 && does(a, "interrupt", "stun", "knock_back")
}

// boosts reports whether an ability readies its caster for a fight.
func boosts(a *wire.Ability) bool {
	return helps(a) && (does(a, "bonus", "shield", "summon") || a.Area != "" && does(a, "terrain"))
}

// covers reports whether an attack from one tile, aimed at another, would take in a third.
func covers(a *wire.Ability, from, aim, p wire.Point) bool {
	if distance := from.Range(aim); a.Aim == "enemy" && (distance > max(1, a.Range) || distance < a.MinRange) {
		return false
	}
	if len(a.Tiles) == 0 {
		return p == aim && a.Aim == "enemy"
	}
	offset, ahead := p.Sub(from), from.Toward(aim).Delta()
	if a.AtTarget {
		offset = p.Sub(aim)
	}
	return slices.Contains(a.Tiles, wire.Point{X: offset.X*ahead.X + offset.Y*ahead.Y, Y: offset.Y*ahead.X - offset.X*ahead.Y})
}

// payoff is the most that one of some abilities gains from a keyword on its target.
func payoff(abilities []wire.Ability, keyword string) (most int) {
	for i := range abilities {
		for _, e := range abilities[i].Effects {
			if e.IfTarget == keyword {
				most = max(most, e.Amount)
			}
		}
	}
	return most
}

// merit is roughly the good that an ability does in a minute. strike is the
// damage of a plain blow, the measure for what has no amount of its own.
func merit(a *wire.Ability, strike int, book []wire.Ability) int {
	good := 10 * (harm(a) + amount(a, "shield") + cure(a)/2)
	for i := range a.Effects {
		switch e := &a.Effects[i]; {
		case e.ScaledBy != "" || e.IfTarget != "" || e.IfSelf != "": // it does all that only now and then
			good -= 5 * e.Amount
		case e.Kind == "keyword":
			good += 10 * payoff(book, e.Keyword)
		}
	}
	if attacks(a) && does(a, "keyword", "knock_back", "stun") {
		good += 10 * strike
	}
	switch {
	case a.Area != "":
		good += good / 3
	case does(a, "summon"):
		good += 60 * strike
	case boosts(a):
		good += 15 * strike
	}
	every := max(a.Cooldown, 4*wire.Second) + a.CastTime
	for _, cost := range a.Cost {
		every += wire.Tick(cost.Amount) * wire.Second / 5
	}
	return good * int(60*wire.Second) / int(every)
}

// roles is what a bot wants at hand, one of each, before it goes by merit alone.
var roles = []func(*wire.Ability) bool{
	parries,
	evades,
	func(a *wire.Ability) bool { return cure(a) > 0 },
	func(a *wire.Ability) bool { return does(a, "interrupt") },
	func(a *wire.Ability) bool { return harm(a) > 0 && a.Range > 2 && a.MinRange == 0 && a.CastTime == 0 },
}

// loadout chooses the abilities to have at hand: the quickest attack that is free unless
// it repeats by itself, all the notes, the best in each role, one that it has
// yet to try, and then those of most merit.
func loadout(book []wire.Ability, level int, tried map[string]bool) []string {
	known := slices.DeleteFunc(slices.Clone(book), func(a wire.Ability) bool { return a.Level > level })
	var chosen []string
	strike := 1
	take := func(most int, wanted func(*wire.Ability) bool) {
		for i := range known {
			if most > 0 && len(chosen) < wire.Slots && wanted(&known[i]) && !slices.Contains(chosen, known[i].ID) {
				chosen, most = append(chosen, known[i].ID), most-1
			}
		}
	}
	slices.SortStableFunc(known, func(a, b wire.Ability) int { return cmp.Compare(a.Cooldown, b.Cooldown) })
	if i := slices.IndexFunc(known, func(a wire.Ability) bool { return a.Repeats }); i >= 0 && len(known) > wire.Slots {
		strike = harm(&known[i])
		known = slices.Delete(known, i, i+1)
	} else if i := slices.IndexFunc(known, func(a wire.Ability) bool { return harm(&a) > 0 && len(a.Cost) == 0 }); i >= 0 {
		chosen, strike = append(chosen, known[i].ID), harm(&known[i])
	}
	slices.SortStableFunc(known, func(a, b wire.Ability) int { return cmp.Compare(merit(&b, strike, book), merit(&a, strike, book)) })
	take(wire.Slots, isNote)
	for _, role := range append(slices.Clip(roles), cools(known)) {
		if !slices.ContainsFunc(known, func(a wire.Ability) bool { return role(&a) && slices.Contains(chosen, a.ID) }) {
			take(1, role)
		}
	}
	take(1, func(a *wire.Ability) bool { return !tried[a.ID] && (merit(a, strike, book) > 0 || jumps(a)) })
	take(wire.Slots, func(*wire.Ability) bool { return true })
	return chosen
}
