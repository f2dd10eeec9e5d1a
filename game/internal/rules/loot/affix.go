package loot

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Affix is a property that one piece of equipment has, and another of its kind lacks.
type Affix struct {
	ID     string `toml:"-"`
	Name   string `toml:"name" check:"required,max=16" doc:"Goes before the item's name."`
	Suffix bool   `toml:"suffix" doc:"The name goes after the item's instead."`
	About  string `toml:"about" check:"max=120" doc:"What its swaps and triggers do. A word in braces stands for a number."` // see Powers.Explain
	Price  int    `toml:"price" check:"min=0,max=1000000" doc:"Added to the item's."`
	Powers

	// These say where chance may put it.
	Slots  []string `toml:"slots" check:"max=8" doc:"Chance puts it on gear of these slots, if not any."`
	Level  int      `toml:"level" check:"min=1,max=999" default:"1" doc:"Chance puts it on gear of this level or higher."`
	Weight int      `toml:"weight" check:"min=0,max=10000" default:"1" doc:"Its odds among the affixes that chance may pick."`
}

// Title is what logs call the affix's effects: "Hunt" for "of the hunt".
func (a *Affix) Title() string { return phrase.Capital(a.Name[strings.LastIndexByte(a.Name, ' ')+1:]) }

// Relic reports whether a kind of equipment is out of the ordinary by itself. Chance
// gives a relic neither a level nor affixes.
func (kind *Item) Relic() bool { return kind.Slot != "" && (kind.Rare || kind.Special()) }

// Rarity is how far from plain an item is.
func (it *Instance) Rarity() wire.Rarity {
	switch {
	case it.Kind.Relic():
		return wire.Relic
	case len(it.Affixes) > 1:
		return wire.Rare
	case len(it.Affixes) == 1:
		return wire.Fine
	}
	return ""
}

// Improve gives a plain piece that a table has dropped the floor's level and, by chance,
// affixes: one before its name and one after, at most. It leaves anything else as it is.
func (t *Table) Improve(drop Drop, kind *Item, floorLevel int, affixes []*Affix, d *dice.Dice) Drop {
	if t.Fine+t.Rare == 0 || kind == nil || kind.Slot == "" || kind.Relic() || drop.Level > 0 || len(drop.Affixes) > 0 {
		return drop
	}
	level, count := max(floorLevel, kind.Level), 0
	if level > kind.Level {
		drop.Level = level
	}
	if roll := d.Below(100); roll < t.Rare {
		count = 2
	} else if roll < t.Rare+t.Fine {
		count = 1
	}
	var held []*Affix
	for range count {
		if affix := pickAffix(affixes, kind, level, held, nil, d); affix != nil {
			held, drop.Affixes = append(held, affix), append(drop.Affixes, affix.ID)
		}
	}
	return drop
}

// Reroll picks another affix to take the place of one that an item has, or returns nil if
// none would fit.
func (it *Instance) Reroll(old *Affix, affixes []*Affix, d *dice.Dice) *Affix {
	kept := slices.DeleteFunc(slices.Clone(it.Affixes), func(a *Affix) bool { return a == old })
	return pickAffix(affixes, it.Kind, it.Level, kept, old, d)
}

// pickAffix draws by weight among those that suit an item and go with what it holds.
func pickAffix(affixes []*Affix, kind *Item, level int, held []*Affix, but *Affix, d *dice.Dice) (picked *Affix) {
	total := 0
	for _, a := range affixes {
		clashes := slices.ContainsFunc(held, func(other *Affix) bool { return other.Suffix == a.Suffix })
		if a == but || clashes || a.Weight == 0 || a.Level > level || len(a.Slots) > 0 && !slices.Contains(a.Slots, kind.Slot) {
			continue
		}
		total += a.Weight
		if d.Below(total) < a.Weight {
			picked = a
		}
	}
	return picked
}

// Explain is what the item does, in words, for a wearer with some stats. Each affix has
// its name before its own part, so that one can tell which to take to a smith. They take
// the place of a text that is only flavour.
func (it *Instance) Explain(wearer stats.Values, abilities Abilities, shown []*stats.Stat) string {
	var parts []string
	if len(it.Affixes) == 0 || it.Kind.Special() {
		parts = append(parts, it.Kind.Explain(it.Kind.About, wearer, abilities))
	}
	for _, affix := range it.Affixes {
		if does := strings.TrimSpace(it.bonusesOf(affix, shown) + " " + affix.Explain(affix.About, wearer, abilities)); does != "" {
			parts = append(parts, phrase.Capital(affix.Name)+": "+does)
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// bonusesOf is what an affix adds at the item's level, as in "+2 STR, -1 CON.", or "".
func (it *Instance) bonusesOf(affix *Affix, shown []*stats.Stat) string {
	var bonuses []string
	for _, stat := range shown {
		if amount := grown(0, affix.Bonuses[stat.ID], it.affixPercent); amount != 0 {
			bonuses = append(bonuses, fmt.Sprintf("%+d %s", amount, stat.Name))
		}
	}
	if len(bonuses) == 0 {
		return ""
	}
	return strings.Join(bonuses, ", ") + "."
}
