// Package tactics says what an ability is worth to an adventurer at one moment. It goes
// by what the ability's effects do, so it plays any calling of any pack. It changes nothing.
//
// Worth is in points of health: taken from foes, or given to friends who need them.
// What does neither, such as a stun, is worth a few blows.
package tactics

import (
	"math"
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

const (
	// never is the worth of what must not be cast.
	never = math.MinInt32
	// needy is the percentage of health below which healing is worth its while.
	needy = 70
	// blowsToKill is how many ordinary blows a fighter's health is taken to be.
	blowsToKill = 12
	// near is how close a foe must be for a fight to be worth preparing for.
	near = 3
)

// Situation is a fight as one adventurer sees it.
type Situation struct {
	Now   wire.Tick
	Rules *spell.Rules
	Scene spell.Scene
	// Actual is what the adventurer really casts for an ability's id.
	Actual func(id string) *spell.Ability

	Self, Foe spell.Fighter
	Ward      spell.Fighter // whom it fights for; it has no ID if there is nobody

	Pressed       bool // the foe is attacking it
	Interruptible bool // the foe is winding up something that can be cut short
	Summoned      bool // it has a summon already
}

// Worth is what a cast that has been aimed would bring. Unless that is above zero, it is better left.
func (s *Situation) Worth(ability *spell.Ability, cast *spell.Cast) (worth int) {
	if !ability.ForFights() || ability.Cost[stats.Health] > 0 && Needs(s.Self) {
		return never
	}
	struck := s.Rules.Find(ability, cast, s.Self, s.Scene).Struck
	if slices.ContainsFunc(struck, s.bystander) {
		return never
	}
	if ability.Hostile() && len(struck) == 0 {
		return 0
	}
	for i := range ability.Effects {
		effect, targets := &ability.Effects[i], struck
		if effect.OnSelf || effect.Has(spell.OnCaster|spell.OnTiles) {
			targets = []spell.Fighter{s.Self}
		}
		for _, target := range targets {
			if !target.Dead() && effect.Passes(s.Self, target) {
				worth += s.effect(ability, effect, target)
			}
		}
	}
	return worth
}

// Needs reports whether a fighter is hurt enough to be healed.
func Needs(f spell.Fighter) bool { return f.Health*100 < f.MaxHealth*needy }

// bystander reports whether hitting a fighter would start another fight.
func (s *Situation) bystander(f spell.Fighter) bool {
	return f.Side != s.Self.Side && f.ID != s.Foe.ID && !f.InCombat
}

func (s *Situation) blows(count int) int { return count * max(1, s.Self.MaxHealth/blowsToKill) }

func (s *Situation) blowsIf(condition bool, count int) int {
	if condition {
		return s.blows(count)
	}
	return 0
}

// effect is the worth of one effect on one fighter.
func (s *Situation) effect(ability *spell.Ability, e *spell.Effect, target spell.Fighter) int {
	hostile, distance := target.Side != s.Self.Side, s.Self.At.Range(s.Foe.At)
	switch e.Resembles() {
	case "damage", "damage_over_time":
		if hostile {
			return s.amount(e)
		}
		return -s.amount(e)
	case "heal", "heal_over_time", "shield":
		if hostile || !Needs(target) {
			return 0
		}
		return 3 * min(s.amount(e), target.MaxHealth-target.Health)
	case "interrupt":
		return s.blowsIf(target.ID == s.Foe.ID && s.Interruptible, 6)
	case "taunt":
		return s.blowsIf(s.Ward.ID != 0 && !s.Pressed && !Needs(s.Self), 3)
	case "keyword", "stun", "root", "slow":
		return s.blowsIf(hostile && !target.Has(e.Keyword), 1)
	case "knock_back": // nobody likes to have their foe knocked away from them
		return -s.blowsIf(s.Ward.ID != 0 && !target.Steadfast && s.Ward.At.Range(target.At) <= 1, 5)
	case "block", "guard":
		return s.blowsIf(s.Pressed && distance <= 1 && !s.Foe.Casting, 1)
	case "bonus":
		return s.blowsIf(!ability.Hostile() && distance <= near, 1)
	case "terrain": // the pack's traps and blessings know only the players' side
		return s.blowsIf(ability.Friendly && s.Self.Side == spell.Delvers && distance <= near, 1)
	case "summon":
		return s.blowsIf(!s.Summoned, 5)
	case "teleport": // a leap is for getting away, and a charge must not end in the foe's attack
		if e.Amount != nil || s.Foe.Casting {
			return never
		}
	case "resource":
		return s.resource(e, target)
	case "note":
		return s.note(e)
	}
	return 0
}

// amount is what an effect typically does, with the caster's vitals as they are.
func (s *Situation) amount(e *spell.Effect) int {
	amount := e.Typical(s.Self.Stats)
	if pool := s.Self.Pools.Find(e.ScaledBy); pool != nil {
		return amount * pool.Value / pool.Max
	}
	return amount
}

// resource keeps a vital that overflows from doing so.
func (s *Situation) resource(e *spell.Effect, target spell.Fighter) int {
	pool := target.Pools.Find(e.Vital)
	if pool == nil || target.ID != s.Self.ID || s.Rules.Vitals[e.Vital].Overflow == "" {
		return 0
	}
	amount := s.amount(e)
	if pool.Value+amount > pool.Max {
		return never
	}
	return s.blowsIf(amount < 0 && 4*pool.Value > 3*pool.Max, 1)
}
