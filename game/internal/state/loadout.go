package state

import (
	"cmp"
	"iter"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/stats"
)

// Loadout is a build as the pack of the day has it. Players and adventurers have one. It
// is in no snapshot.
type Loadout struct {
	Calling *content.Calling
	Boons   []*boon.Boon      // those that are at work
	Swaps   map[string]string // of abilities, by gear and boons
	Lent    []string          // see Book
}

// Book lists the abilities, learned or to come. After those of the calling are any of
// another calling's that gear or boons swap: what takes the place of one is lent, so
// that no gear is of use to one calling alone.
func (l *Loadout) Book() []string { return append(slices.Clip(l.Calling.Book), l.Lent...) }

// KnowsAt reports whether an ability of the Book can be used at a level.
func (l *Loadout) KnowsAt(ability string, level int) bool {
	return l.Calling.Knows(ability, level) || slices.Contains(l.Lent, ability)
}

// Swapped is what is really cast for an ability in the Book, since gear or a boon may
// swap it for another.
func (l *Loadout) Swapped(ability string) string { return cmp.Or(l.Swaps[ability], ability) }

// Powers finds all that gives a fighter bonuses, swaps and triggers.
type Powers struct {
	players     Players
	adventurers Adventurers
	items       Items
}

// Loadout is that of a player or an adventurer, and nil for anything else.
func (s Powers) Loadout(e ecs.Entity) *Loadout {
	if p := s.players.Get(e); p != nil {
		return &p.Loadout
	}
	if a := s.adventurers.Get(e); a != nil {
		return &a.Loadout
	}
	return nil
}

// Of yields the name and powers of e's calling, boons and gear, in that order, and
// then those that the modifiers of a run give. A fighter with no Loadout has none.
func (s Powers) Of(e ecs.Entity) iter.Seq2[string, *loot.Powers] {
	return func(yield func(string, *loot.Powers) bool) {
		l := s.Loadout(e)
		if l == nil || !yield(l.Calling.Name, &l.Calling.Powers) {
			return
		}
		for _, b := range l.Boons {
			if !yield(b.Name, &b.Powers) {
				return
			}
		}
		for it := range s.gear(e) {
			if !yield(it.Name, &it.Powers) {
				return
			}
		}
		if stage := s.items.pack.Stage; stage != nil {
			for _, m := range stage.Modifiers {
				if m.Players.Covers(l.Calling.ID) && !yield(m.Name, &m.Players.Powers) {
					return
				}
			}
		}
	}
}

func (s Powers) gear(e ecs.Entity) iter.Seq[*loot.Instance] {
	return func(yield func(*loot.Instance) bool) {
		if a := s.adventurers.Get(e); a != nil {
			slices.Values(a.Gear)(yield)
			return
		}
		for item := range s.items.Owned(e).All() { // with Gear's further layers, the loop's body escapes to the heap
			if s.items.Worn(item) && !yield(s.items.Instance(item)) {
				return
			}
		}
	}
}

// AppendBonuses adds those of all e's powers to a list. They are summed, so their order does not matter.
func (s Powers) AppendBonuses(bonuses []stats.Bonus, e ecs.Entity) []stats.Bonus {
	for _, powers := range s.Of(e) {
		for stat, amount := range powers.Bonuses {
			bonuses = append(bonuses, stats.Bonus{Stat: stat, Amount: amount})
		}
	}
	return bonuses
}

// Shrinkage is what is taken off a player's bonuses when they are scaled down to a level.
// Those of boons and gear shrink in proportion, and a calling's stay whole.
func (s Powers) Shrinkage(e ecs.Entity, level int) (bonuses []stats.Bonus) {
	p, sums := s.players.Get(e), map[string]int{}
	for _, bonus := range s.AppendBonuses(nil, e) {
		sums[bonus.Stat] += bonus.Amount
	}
	for stat, sum := range sums {
		sum -= p.Calling.Bonuses[stat]
		bonuses = append(bonuses, stats.Bonus{Stat: stat, Amount: sum*level/p.Record.Level - sum})
	}
	return bonuses
}
