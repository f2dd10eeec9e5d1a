// Package loot has the rules for things: what items are, what creatures drop,
// what fits in a bag, and how a party shares what it finds.
package loot

import "example.com/undercroft/game/internal/rules/trigger"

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

	Slot string `toml:"slot"`
	Powers

	Casts  string `toml:"casts" ref:"ability"`
	Potion bool   `toml:"potion"` // the potion key may choose it

	// Quest makes it drop only for those who need it, and count without taking room.
	Quest bool `toml:"quest"`
}

// Powers is what equipment does while it is worn.
type Powers struct {
	Bonuses  map[string]int    `toml:"bonuses" ref:"stat"`
	Swaps    []Swap            `toml:"swaps" check:"max=4"`
	Triggers []trigger.Trigger `toml:"triggers" check:"max=4"`
}

// Special reports whether there is more to the powers than their bonuses.
func (p *Powers) Special() bool { return len(p.Swaps)+len(p.Triggers) > 0 }

// Any reports whether the powers do anything.
func (p *Powers) Any() bool { return len(p.Bonuses) > 0 || p.Special() }

// Swap makes the wearer cast one ability in place of another.
type Swap struct {
	From string `toml:"from" check:"required" ref:"ability"`
	To   string `toml:"to" check:"required" ref:"ability"`
}

// Rules are the pack's settings for goods and gold.
type Rules struct {
	Slots       []string `toml:"slots" check:"max=8"` // of equipment
	BagSize     int      `toml:"bag_size" check:"min=1,max=24" default:"12"`
	SellPercent int      `toml:"sell_percent" check:"min=0,max=100" default:"25"`
	DeathToll   int      `toml:"death_toll" check:"min=0,max=100" default:"10"` // percent of the gold carried
	// LevelPercent is what each level above its own adds to the bonuses and the
	// price of a kind or an affix.
	LevelPercent int `toml:"level_percent" check:"min=0,max=100" default:"10"`
	// RerollPercent is what a smith asks, of an item's price.
	RerollPercent int `toml:"reroll_percent" check:"min=1,max=1000" default:"30"`
	// Start is what a new character has. Equipment is worn.
	Start []string `toml:"start" check:"max=8" ref:"item"`
	// Trade lets players swap items and gold.
	Trade bool `toml:"trade"`
	// ParcelDays is how long a parcel waits before it goes back. With zero, none can be sent.
	ParcelDays int `toml:"parcel_days" check:"min=0,max=30"`
	// NoMail, in a run, leaves on the ground what does not fit in a bag.
	NoMail bool `toml:"-"`
}

// Worth is what a merchant gives for something with a price.
func (r *Rules) Worth(price int) int { return int(int64(price) * int64(r.SellPercent) / 100) }

// RerollPrice is what a smith asks for changing one of an item's affixes.
func (r *Rules) RerollPrice(it *Instance) int {
	return max(1, int(int64(it.Price)*int64(r.RerollPercent)/100))
}

// Fits reports whether a bag's items take no more places than it has.
func (r *Rules) Fits(bag []*Instance) bool {
	places, counts := 0, map[*Item]int{}
	for _, item := range bag {
		if counts[item.Kind]%item.Stack == 0 {
			places++
		}
		counts[item.Kind]++
	}
	return places <= r.BagSize
}
