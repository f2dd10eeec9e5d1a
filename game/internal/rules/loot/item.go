// Package loot has the rules for things: what items are, what creatures drop,
// what fits in a bag, and how a party shares what it finds.
package loot

import "example.com/undercroft/game/internal/rules/trigger"

// Item is one kind of item: equipment if it has a Slot, a consumable if it Casts.
type Item struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24" doc:"What it is called."`
	About string `toml:"about" check:"max=160" doc:"Shown in the bag. A word in braces stands for a number."`
	Glyph string `toml:"glyph" check:"max=1" default:"*" doc:"Its ASCII sign or digit on the ground; none of #.+<>@$"`
	Rare  bool   `toml:"rare" doc:"It is shown as rare, and gets no affix by chance."`
	Level int    `toml:"level" check:"min=1,max=999" default:"1" doc:"Needed to wear or use it."`
	Price int    `toml:"price" check:"min=0,max=1000000" doc:"In gold."`
	Stack int    `toml:"stack" check:"min=1,max=10" default:"1" doc:"How many share one place in the bag; 1 for equipment."`

	Slot string `toml:"slot" doc:"Makes it equipment, worn in this one of the slots of [goods]."`
	Powers

	Casts  string `toml:"casts" ref:"ability" doc:"Makes it a consumable, which is spent if this lands."`
	Potion bool   `toml:"potion" doc:"The potion key may choose it. It needs casts."`

	Quest bool `toml:"quest" doc:"It drops only for those who need it, and takes no room."`
}

// Powers is what equipment does while it is worn.
type Powers struct {
	Bonuses  map[string]int    `toml:"bonuses" ref:"stat" doc:"Added to stats."`
	Swaps    []Swap            `toml:"swaps" check:"max=4" doc:"Abilities that are cast in place of others."`
	Triggers []trigger.Trigger `toml:"triggers" check:"max=4" doc:"What its bearer does on occasions such as a hit or a dodge."`
}

// Special reports whether there is more to the powers than their bonuses.
func (p *Powers) Special() bool { return len(p.Swaps)+len(p.Triggers) > 0 }

// Any reports whether the powers do anything.
func (p *Powers) Any() bool { return len(p.Bonuses) > 0 || p.Special() }

// Swap makes the wearer cast one ability in place of another.
type Swap struct {
	From string `toml:"from" check:"required" ref:"ability" use:"asks" doc:"The one that is replaced."`
	To   string `toml:"to" check:"required" ref:"ability" doc:"The one that is cast instead."`
}

// Rules are the pack's settings for goods and gold.
type Rules struct {
	Slots       []string `toml:"slots" check:"max=8" doc:"The names of the places where equipment is worn."`
	BagSize     int      `toml:"bag_size" check:"min=1,max=24" default:"12" doc:"Places in the bag."`
	SellPercent int      `toml:"sell_percent" check:"min=0,max=100" default:"25" doc:"Of its price that a merchant pays for an item."`
	DeathToll   int      `toml:"death_toll" check:"min=0,max=100" default:"10" doc:"The percentage of the gold carried that death costs."`
	// LevelPercent is what each level above its own adds to the bonuses and the
	// price of a kind or an affix.
	LevelPercent  int      `toml:"level_percent" check:"min=0,max=100" default:"10" doc:"What each level above its own adds to the bonuses and price of an item or an affix."`
	RerollPercent int      `toml:"reroll_percent" check:"min=1,max=1000" default:"30" doc:"Of its price that a smith asks for changing one of an item's affixes."`
	Start         []string `toml:"start" check:"max=8" ref:"item" doc:"What a new character has. Equipment is worn."`
	Trade         bool     `toml:"trade" doc:"Players may trade."`
	ParcelDays    int      `toml:"parcel_days" check:"min=0,max=30" doc:"How long a parcel waits before it goes back. With 0 none can be sent."`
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
