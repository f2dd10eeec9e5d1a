package wire

import "cmp"

// Sheet is the part of a character that seldom changes. Views share one Sheet
// until something in it does.
type Sheet struct {
	// HealthName is the pack's name for health. See [Sheet.HealthLabel].
	HealthName string
	Words      *Vocabulary `json:",omitzero"`

	Stats []Stat
	Slots [Slots]Ability // an empty slot has no ID
	// Book has every ability that a character can have, in the order in which
	// they are learned. Those above the character's level are still to come.
	Book    []Ability
	Shrines []Shrine     // those found, by depth
	Deepest int          // the greatest depth reached on the main way
	Depths  int          // how many floors the main way has
	Floors  []KnownFloor `json:",omitzero"` // in the order of their addresses
	Kills   int
	Deaths  int
	Won     bool      // has seen the ending
	Keys    []DoorKey `json:",omitzero"` // those that fit this floor

	Gold    int
	Stolen  int     `json:",omitzero"` // gold that killing a thief gives back
	Bag     []Item  // a stack is one entry
	BagSize int     // in entries
	Gear    []Gear  // every slot, in the pack's order
	Quests  []Quest // all that are not still hidden: active, complete, offered, then done
	Trades  bool    `json:",omitzero"` // the pack lets players trade
	// Sold is what any merchant will sell back, the latest first. Each Price is
	// what the character was paid.
	Sold []Item `json:",omitzero"`
	// Build is nil if the pack has neither callings nor boons.
	Build *Build `json:",omitzero"`
	// Hiring is nil if the pack has no companions here.
	Hiring *Hiring `json:",omitzero"`
	// Sources says where each of Stats comes from, in their order.
	Sources []StatSource `json:",omitzero"`
	// Sequences is what the character's notes can lead to. The first that fits is cast.
	Sequences []Sequence `json:",omitzero"`
	// Quick has what UseQuick would use, counted over the whole bag. An empty slot is nil.
	Quick [QuickSlots]*Item `json:",omitzero"`
}

// usualHealthName is short for "health".
const usualHealthName = "HP"

// HealthLabel is what stands beside the health bar, such as "HP" or "Hull".
func (s *Sheet) HealthLabel() string { return cmp.Or(s.HealthName, usualHealthName) }

// HealthWord is what a sentence calls health, such as "health" or "Hull".
func (s *Sheet) HealthWord() string {
	if s.HealthLabel() == usualHealthName {
		return "health"
	}
	return s.HealthName
}

// Stat is one of the pack's stats.
type Stat struct {
	Name, About string
	Value       int // with bonuses
	Bonus       int // the part of Value that comes from bonuses
}

// Ability describes something that can be cast.
type Ability struct {
	ID       string
	Name     string // such as "Poison Strike"
	Short    string // at most 7 letters, for the ability bar
	About    string // one sentence
	Level    int    // at which a character learns it
	Locked   bool   `json:",omitzero"` // in Sheet.Book, and still to be learned
	Aim      string // "enemy", "ally", "self", "fallen", or "ahead" for by facing or target
	Range    int    // zero for oneself
	Area     string // its telegraph's shape, such as "cone"; empty if it has none
	Cost     []Cost
	CastTime Tick // a step cuts a player's cast short
	Cooldown Tick
	// Effects says what it does, with the amounts that its caster would
	// typically get.
	Effects       []Effect
	Interruptible bool

	Quick       bool `json:",omitzero"` // it can be used right after another, and another right after it
	Repeats     bool `json:",omitzero"` // it is the attack, which goes on by itself, in a slot or not
	Heavy       bool `json:",omitzero"` // its owner is staggered if it is dodged, blocked or interrupted
	Projectile  bool `json:",omitzero"` // it flies, and stops at the first body or cover
	Unblockable bool `json:",omitzero"` // it passes a block or a guard

	MinRange int `json:",omitzero"` // it cannot be used on anything nearer
	// Tiles is what its area covers on open ground, from (0,0) and facing east.
	// That is laid out from the caster, or from the target if AtTarget.
	Tiles    []Point `json:",omitzero"`
	AtTarget bool    `json:",omitzero"`
}

// Cost is what an ability takes from a vital.
type Cost struct {
	Vital  string // its name, as in Self.Vitals
	Amount int
}

// Effect is one thing that an ability does.
type Effect struct {
	Kind   string // as packs spell it, such as "damage" or "stun"
	Amount int    // in all, for one that works over time
	Text   string `json:",omitzero"` // such as "6 damage"; empty if it is not worth listing
	// Keyword is the id of the one that it applies or removes, and IfTarget of one that its target must have.
	Keyword, IfTarget string `json:",omitzero"`

	Duration Tick   `json:",omitzero"` // of one that lasts
	OnSelf   bool   `json:",omitzero"` // it works on the caster, whoever else is hit
	Token    string `json:",omitzero"` // the Subject of the objectives that it advances

	// IfSelf is the id of a keyword that its caster must have, and UnlessTarget of one that its target must not.
	IfSelf, UnlessTarget string `json:",omitzero"`
	// Element and Terrain are the ids of what it touches tiles with, or lays on them.
	Element, Terrain string `json:",omitzero"`
	// Vital names the one that it changes, or adds Note to. With ScaledBy, Amount is
	// what it does when that vital is full.
	Vital, Note, ScaledBy string `json:",omitzero"`
}

// Shrine is a place to wake at, and to travel to.
type Shrine struct {
	Depth  int
	Floor  string
	Branch string `json:",omitzero"`
}

// Address is the floor on which the shrine stands.
func (s Shrine) Address() FloorAddress { return FloorAddress{Branch: s.Branch, Depth: s.Depth} }
