// Package loot has the rules for things: what items are, what creatures drop,
// what fits in a bag, and how a party shares what it finds.
package loot

import (
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Item is one kind of item: equipment if it has a Slot, a consumable if it Casts.
type Item struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24"`
	About string `toml:"about" check:"max=160"`
	Glyph string `toml:"glyph" check:"max=1" default:"*"`
	Rare  bool   `toml:"rare"`
	Level int    `toml:"level" check:"min=1,max=999" default:"1"` // needed to wear or use it
	Price int    `toml:"price" check:"min=0,max=1000000"`
	Stack int    `toml:"stack" check:"min=1,max=10" default:"1"` // how many share one place in the bag

	Slot     string         `toml:"slot"`
	Bonuses  map[string]int `toml:"bonuses" ref:"stat"`
	Swaps    []Swap         `toml:"swaps" check:"max=4"`
	Triggers []Trigger      `toml:"triggers" check:"max=4"`

	Casts  string `toml:"casts" ref:"ability"`
	Potion bool   `toml:"potion"` // the potion key may choose it

	// Quest makes it drop only for those who need it, and count without taking room.
	Quest bool `toml:"quest"`
}

// Swap makes the wearer cast one ability in place of another.
type Swap struct {
	From string `toml:"from" check:"required" ref:"ability"`
	To   string `toml:"to" check:"required" ref:"ability"`
}

// Trigger casts an ability, free, when something happens to the wearer. The
// ability's cooldown says how often it can.
type Trigger struct {
	On      Occasion `toml:"on" check:"required"`
	Chance  int      `toml:"chance" check:"min=1,max=100" default:"100"`
	Ability string   `toml:"ability" check:"required" ref:"ability"`
}

// Occasion is what sets a Trigger off.
type Occasion string

// The occasions. In each, the ability's target is the other party.
const (
	OnHit   Occasion = "hit"   // the wearer lands a direct hit
	OnCrit  Occasion = "crit"  // and it is critical
	OnKill  Occasion = "kill"  // the wearer deals a killing blow
	OnHurt  Occasion = "hurt"  // the wearer takes a direct hit
	OnLow   Occasion = "low"   // the wearer is hurt, and has under a third of their health
	OnDodge Occasion = "dodge" // the wearer has left a hostile telegraph before it landed
)

// Words lists the occasions.
func (Occasion) Words() []string {
	return []string{string(OnHit), string(OnCrit), string(OnKill), string(OnHurt), string(OnLow), string(OnDodge)}
}

// Table is something that a creature may drop.
type Table struct {
	ID     string         `toml:"-"`
	Chance int            `toml:"chance" check:"min=1,max=100" default:"100"`
	Gold   *stats.Formula `toml:"gold" formula:"dice"` // by the creature's stats
	// Drops are alternatives, of which one is picked by weight.
	Drops []Drop `toml:"drops" check:"max=64"`
}

// Drop is one alternative of a Table.
type Drop struct {
	Item   string `toml:"item" check:"required" ref:"item"`
	Weight int    `toml:"weight" check:"min=1,max=10000" default:"1"`
}

// Roll is what the table gives once: perhaps gold, and perhaps an item.
func (t *Table) Roll(creature stats.Values, d *dice.Dice) (gold int, item string) {
	if !d.Percent(t.Chance) {
		return 0, ""
	}
	gold = max(0, t.Gold.Eval(creature, d))
	total := 0
	for _, drop := range t.Drops {
		if total += drop.Weight; d.Below(total) < drop.Weight {
			item = drop.Item
		}
	}
	return gold, item
}

// Rules are the pack's settings for goods and gold.
type Rules struct {
	Slots       []string `toml:"slots" check:"max=8"` // of equipment
	BagSize     int      `toml:"bag_size" check:"min=1,max=24" default:"12"`
	SellPercent int      `toml:"sell_percent" check:"min=0,max=100" default:"25"`
	DeathToll   int      `toml:"death_toll" check:"min=0,max=100" default:"10"` // percent of the gold carried
	// Start is what a new character has. Equipment is worn.
	Start []string `toml:"start" check:"max=8" ref:"item"`
}

// Worth is what a merchant gives for an item.
func (r *Rules) Worth(item *Item) int { return item.Price * r.SellPercent / 100 }

// Fits reports whether a bag's items take no more places than it has.
func (r *Rules) Fits(bag []*Item) bool {
	places, counts := 0, map[*Item]int{}
	for _, item := range bag {
		if counts[item]%item.Stack == 0 {
			places++
		}
		counts[item]++
	}
	return places <= r.BagSize
}

// Special reports whether the item does more, when worn, than its bonuses.
func (it *Item) Special() bool { return len(it.Swaps)+len(it.Triggers) > 0 }

// Against compares the item with the one that it would replace. An item that
// swaps an ability takes the old one away, so it is never simply better.
func (it *Item) Against(old *Item) wire.Verdict {
	gains, loses := it.Special() && it != old, (old.Special() || len(it.Swaps) > 0) && it != old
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
