package wire

// ItemID names one item for as long as it exists, wherever it is.
type ItemID int64

// Item is a thing that can be carried, as it is for the one who looks at it.
type Item struct {
	ID     ItemID // of one of a stack; zero for what is only on offer
	Kind   string // its id in the pack
	Name   string // without an article
	About  string
	Glyph  byte
	Count  int
	Rare   bool
	Level  int  // needed to wear or use it
	Locked bool `json:",omitzero"` // the viewer cannot wear or use it until that level
	Price  int  // what a merchant asks for one
	Worth  int  // what a merchant gives for one

	Slot    string  // where it is worn; empty if it is not equipment
	Bonuses []Bonus // what it gives when worn
	Special bool    // it does more than its bonuses; About says what
	// Affixes has the ids of those that this one has. All the other fields count them in.
	Affixes     []string `json:",omitzero"`
	AffixNames  []string `json:",omitzero"` // in the same order
	Rarity      Rarity   `json:",omitzero"`
	RerollPrice int      `json:",omitzero"` // what a smith asks for changing one affix
	Needless    bool     `json:",omitzero"` // SellWorse would sell it
	// Changes is what wearing it would change, against what is worn now, and
	// Verdict sums that up.
	Changes []Bonus
	Verdict Verdict

	Casts  *Ability // set for a consumable
	Potion bool     // Quaff may choose it
}

// Rarity is how far from plain a piece of equipment is. The zero value is plain.
type Rarity string

// The rarities.
const (
	Fine  Rarity = "fine"  // it has one affix
	Rare  Rarity = "rare"  // it has two
	Relic Rarity = "relic" // its kind is out of the ordinary by itself
)

// Bonus is an amount of a stat, by the stat's name.
type Bonus struct {
	Stat   string
	Amount int
}

// Verdict compares equipment with what is worn in its slot.
type Verdict string

// The verdicts. The zero value is for what is worn, is the same, or is not equipment.
const (
	Better    Verdict = "better"
	Worse     Verdict = "worse"
	Different Verdict = "different"
)

// Gear is one slot of equipment.
type Gear struct {
	Slot string
	Item *Item // nil if nothing is worn there
}

// Loot is something on the ground that the viewer may take. What is only for
// others is never shown.
type Loot struct {
	At    Point
	Glyph byte
	Name  string // such as "short sword" or "12 gold"
	Rare  bool
	Own   bool // walking over it picks it up; otherwise Use does
	// NoRoom says that it is within reach, but that Use would leave it lying,
	// because the bag is full.
	NoRoom bool
}

// LootRule is how a party shares what it finds. Gold is always personal.
type LootRule string

// The loot rules.
const (
	Personal   LootRule = "personal"
	NeedGreed  LootRule = "need-greed"
	RoundRobin LootRule = "round-robin"
	MasterLoot LootRule = "master"
)

// LootRules lists the rules, the default first.
func LootRules() [4]LootRule { return [4]LootRule{Personal, NeedGreed, RoundRobin, MasterLoot} }

// Stake is an item that waits for the viewer's word. Play goes on meanwhile.
type Stake struct {
	Item  Item
	Until Tick // silence until then is a pass
	// Among is set if the viewer is the master looter, who answers with Award
	// and one of these names. Otherwise the answer is Need, Greed or Pass.
	Among []string
}
