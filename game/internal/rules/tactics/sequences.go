package tactics

import (
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// note is the worth of adding one to a row: a blow, less what it gives up of the best
// sequence that the row could still have come to.
func (s *Situation) note(e *spell.Effect) int {
	pool := s.Self.Pools.Find(e.Vital)
	if pool == nil {
		return 0
	}
	vital := s.Rules.Vitals[e.Vital]
	return s.blows(1) + s.prospect(vital, pool.Notes.Then(e.Note)) - s.prospect(vital, pool.Notes)
}

// prospect is the worth of the best sequence that some notes are, or are the start of.
func (s *Situation) prospect(vital *stats.Vital, notes wire.Notes) (best int) {
	if completed := vital.Completed(notes); completed != "" {
		return s.followUp(completed)
	}
	begins := func(order wire.Notes) bool {
		rest := order.List()[min(len(notes.List()), len(order.List())):]
		whole := notes
		for _, note := range rest {
			whole = whole.Then(note)
		}
		return whole.Fits(order)
	}
	for _, sequence := range vital.Sequences {
		if slices.ContainsFunc(sequence.Orders, begins) {
			best = max(best, s.followUp(sequence.Ability))
		}
	}
	return best
}

// followUp is the worth of what a sequence casts. One that adds notes itself is not looked into.
func (s *Situation) followUp(id string) int {
	ability, target := s.Actual(id), s.Self
	if slices.ContainsFunc(ability.Effects, func(e spell.Effect) bool { return e.Note != "" }) {
		return 0
	}
	if ability.Hostile() {
		target = s.Foe
	}
	cast := spell.Point(s.Now, ability, s.Self, target, s.Scene)
	return max(-s.blows(blowsToKill), s.Worth(ability, &cast))
}
