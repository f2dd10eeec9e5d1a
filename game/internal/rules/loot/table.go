package loot

import (
	"cmp"
	"math"
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/stats"
)

// Table is something that a creature may drop.
type Table struct {
	ID     string         `toml:"-"`
	Chance int            `toml:"chance" check:"min=1,max=100" default:"100" doc:"The percentage of kills that give anything from it."`
	Gold   *stats.Formula `toml:"gold" formula:"dice" doc:"By the creature's stats."`
	Drops  []Drop         `toml:"drops" check:"max=64" doc:"One of these is picked, by weight."`
	// Fine and Rare are the percentages of its plain equipment that get one affix, and two.
	Fine int `toml:"fine" check:"min=0,max=100" doc:"The percentage of its equipment that gets one affix by chance."`
	Rare int `toml:"rare" check:"min=0,max=100" doc:"The percentage of its equipment that gets two affixes by chance."`
}

// Drop is one alternative of a Table.
type Drop struct {
	Item    string   `toml:"item" check:"required" ref:"item" doc:"Its kind."`
	Level   int      `toml:"level" check:"min=1,max=999" doc:"Of equipment, if higher than its kind's."`
	Affixes []string `toml:"affixes" check:"max=2" ref:"affix" doc:"Which it always has."`
	Weight  int      `toml:"weight" check:"min=1,max=10000" default:"1" doc:"Its odds among the table's drops."`
}

// Roll is what the table gives once: perhaps gold, and perhaps a drop. A drop
// that names no item is none.
func (t *Table) Roll(creature stats.Values, d *dice.Dice) (gold int, picked Drop) {
	if !d.Percent(t.Chance) {
		return 0, Drop{}
	}
	gold = max(0, t.Gold.Eval(creature, d))
	total := 0
	for _, drop := range t.Drops {
		total += drop.Weight
		if d.Below(total) < drop.Weight {
			picked = drop
		}
	}
	return gold, picked
}

// UpTo is the table with only its drops of some level or less, or else its lowest,
// and with no quest items.
func (t *Table) UpTo(level int, kindOf func(id string) *Item) *Table {
	levelOf := func(drop Drop) int { return cmp.Or(drop.Level, kindOf(drop.Item).Level) }
	limited, lowest := *t, math.MaxInt
	limited.Drops = slices.DeleteFunc(slices.Clone(t.Drops), func(drop Drop) bool { return kindOf(drop.Item).Quest })
	for _, drop := range limited.Drops {
		lowest = min(lowest, levelOf(drop))
	}
	limited.Drops = slices.DeleteFunc(limited.Drops, func(drop Drop) bool { return levelOf(drop) > max(level, lowest) })
	return &limited
}
