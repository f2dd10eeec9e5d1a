package loot

import (
	"slices"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Instance is one item as it works: a kind, at a level, with affixes. It is worked
// out from the pack and never stored, so retuning a pack reaches items already
// found. It is never changed once made.
type Instance struct {
	// Item has the name, level, price and powers of this very item. Its ID is the kind's.
	Item
	Kind    *Item
	Affixes []*Affix

	affixPercent int // how strong their bonuses are at its level
}

// Instance works out what an item does. A level below the kind's own counts as
// that. Only equipment has levels and affixes, so all that stacks is alike.
func (r *Rules) Instance(kind *Item, level int, affixes []*Affix) *Instance {
	it := &Instance{Item: *kind, Kind: kind}
	if kind.Slot == "" || level <= kind.Level && len(affixes) == 0 {
		return it
	}
	it.Level, it.Affixes = max(level, kind.Level), affixes
	it.affixPercent = r.percentAbove(it.Level - 1)
	it.Rare = kind.Rare || len(affixes) > 1
	it.Price, it.Powers = 0, Powers{Bonuses: map[string]int{}}
	it.add(&kind.Powers, kind.Price, r.percentAbove(it.Level-kind.Level))
	for _, affix := range affixes {
		it.add(&affix.Powers, affix.Price, it.affixPercent)
		if affix.Suffix {
			it.Name += " " + affix.Name
		} else {
			it.Name = affix.Name + " " + it.Name
		}
	}
	return it
}

// percentAbove is how strong something is at some levels above its own.
func (r *Rules) percentAbove(levels int) int { return 100 + levels*r.LevelPercent }

// grown adds a percentage of an amount to a sum, within the limit of formulas.
func grown(sum, amount, percent int) int {
	return int(max(-stats.Limit, min(int64(sum)+int64(amount)*int64(percent)/100, stats.Limit)))
}

// add counts in one part of the item, at a percentage of its bonuses and price.
func (it *Instance) add(p *Powers, price, percent int) {
	it.Price = grown(it.Price, price, percent)
	for stat, amount := range p.Bonuses {
		it.Bonuses[stat] = grown(it.Bonuses[stat], amount, percent)
	}
	it.Swaps = append(it.Swaps, p.Swaps...)
	it.Triggers = append(it.Triggers, p.Triggers...)
}

// parts lists what the item's powers are made of.
func (it *Instance) parts() (parts []*Powers) {
	if it.Kind != nil {
		parts = append(parts, &it.Kind.Powers)
	}
	for _, affix := range it.Affixes {
		parts = append(parts, &affix.Powers)
	}
	return parts
}

// Needless reports whether a piece is plainly no better than the one that is worn in its
// slot. One that is rare by itself is needless only beside another of its kind.
func (it *Instance) Needless(worn *Instance) bool {
	if it.Kind.Rare && it.Kind != worn.Kind {
		return false
	}
	verdict := it.Against(worn)
	return verdict == wire.Worse || verdict == ""
}

// Against compares the item with the one that it would replace, which is the zero
// Instance for none. An item that swaps an ability takes the old one away, so it
// is never simply better.
func (it *Instance) Against(old *Instance) wire.Verdict {
	var gains, loses bool
	parts, oldParts := it.parts(), old.parts()
	for _, part := range parts {
		if !slices.Contains(oldParts, part) {
			gains, loses = gains || part.Special(), loses || len(part.Swaps) > 0
		}
	}
	for _, part := range oldParts {
		loses = loses || part.Special() && !slices.Contains(parts, part)
	}
	for _, bonuses := range []map[string]int{it.Bonuses, old.Bonuses} {
		for stat := range bonuses {
			gains, loses = gains || it.Bonuses[stat] > old.Bonuses[stat], loses || it.Bonuses[stat] < old.Bonuses[stat]
		}
	}
	switch {
	case gains && loses:
		return wire.Different
	case gains:
		return wire.Better
	case loses:
		return wire.Worse
	}
	return ""
}
