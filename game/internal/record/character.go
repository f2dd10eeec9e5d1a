// Package record has the form in which a character is stored and passes from zone
// to zone, and fits such a record to a pack that has changed. It touches no zone.
//
// Package game exports these types as its own, so their fields and methods are a
// promise. What only the systems need is a function.
package record

import (
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

// Version is the version of the Character record that this build writes.
const Version = 1

// Character is the only form in which a player enters or leaves a zone, and
// the form in which one is stored. It names content by id and holds timers as
// the time remaining, so it opens in any zone and under any pack. What the pack
// does not define is carried along, and does nothing.
type Character struct {
	Version int              `json:"version"`
	ID      wire.CharacterID `json:"id"`
	Name    string           `json:"name"`
	Level   int              `json:"level"`
	// Experience counts toward the next level.
	Experience int       `json:"experience,omitzero"`
	Deaths     int       `json:"deaths,omitzero"`
	Played     wire.Tick `json:"played,omitzero"`
	Kills      int       `json:"kills,omitzero"`

	Realm   string      `json:"realm,omitzero"`  // empty in the campaign
	Branch  string      `json:"branch,omitzero"` // empty on the main way
	Depth   int         `json:"depth"`
	At      *wire.Point `json:"at,omitzero"` // nil to go by Arrival
	Arrival Arrival     `json:"arrival,omitzero"`
	Side    string      `json:"side,omitzero"` // names the side stairs that Arrival means, if any
	// Deepest, Shrines and Charts are of the main way; see [Character.ProgressOn].
	Deepest int           `json:"deepest,omitzero"`
	Shrines []int         `json:"shrines,omitzero"` // the depths of those found, in order
	Charts  map[int]Chart `json:"charts,omitzero"`  // by depth
	Bosses  []string      `json:"bosses,omitzero"`  // those beaten
	Passed  []string      `json:"passed,omitzero"`  // bosses gone past once others had beaten them
	// Floors says which floor each address above stands for (see Adapt), and holds
	// what was earned in branches.
	Floors []Floor `json:"floors,omitzero"`
	// Deeds counts what the character has done that cannot be done again, for
	// quests that start later.
	Deeds map[string]int `json:"deeds,omitzero"`
	// Flags has those of the character's own that are not zero. Keys has the keys that
	// it has found, and Used the chests and the like that are spent for it.
	Flags map[string]int `json:"flags,omitempty"`
	Keys  Marks          `json:"keys,omitzero"`
	Used  Marks          `json:"used,omitzero"`
	// Chosen has, by dialogue, the choices that it has made and can make only once.
	Chosen Marks `json:"chosen,omitzero"`

	// Vitals holds each pool by id; one that is missing is full.
	Vitals    map[string]int       `json:"vitals,omitzero"`
	Slots     [wire.Slots]string   `json:"slots"`
	Cooldowns map[string]wire.Tick `json:"cooldowns,omitzero"`
	Auras     []Aura               `json:"auras,omitzero"`
	Gold      int                  `json:"gold,omitzero"`
	Stolen    int                  `json:"stolen,omitzero"` // gold that a thief's death gives back
	Items     []Item               `json:"items,omitzero"`  // worn and in the bag
	Sold      []Sale               `json:"sold,omitzero"`   // the latest first
	Quests    map[string]Quest     `json:"quests,omitzero"`
	Tracked   string               `json:"tracked,omitzero"`
	// Quick has the kind of item in each quick slot.
	Quick [wire.QuickSlots]string `json:"quick,omitzero"`
	// Calling is empty for the one that characters start with. Builds has what was chosen
	// in each, under the same name. The map is replaced rather than changed.
	Calling   string           `json:"calling,omitzero"`
	Builds    map[string]Build `json:"builds,omitzero"`
	Companion Companion        `json:"companion,omitzero"`

	// WonIn is how long the character had played when it first won.
	WonIn wire.Tick `json:"won_in,omitzero"`
	// SafetyIn is how long it is until arriving on the floors in SafeOn (by depth)
	// and SafeOnBranches, which have given safety lately, gives it again.
	SafetyIn       wire.Tick           `json:"safety_in,omitzero"`
	SafeOn         []int               `json:"safe_on,omitzero"`
	SafeOnBranches []wire.FloorAddress `json:"safe_on_branches,omitzero"`
	// These are a delver's. Wounds is in hundredths of a point of maximum health.
	Kit    string `json:"kit,omitzero"`
	Title  string `json:"title,omitzero"`
	Wounds int    `json:"wounds,omitzero"`
	// Recap is set while the character lies dead.
	Recap *Recap `json:"recap,omitzero"`
}

// New returns a character who has yet to enter the dungeon.
func New(id wire.CharacterID, name string) Character {
	return Character{Version: Version, ID: id, Name: name, Level: 1, Depth: 1}
}

// Floor is the floor on which the character stands.
func (c *Character) Floor() wire.FloorAddress {
	return wire.FloorAddress{Branch: c.Branch, Depth: c.Depth}
}

// AtEntrance is the character as it would be after being carried to where new
// characters start, with nothing hanging over it.
func (c *Character) AtEntrance() Character {
	moved := Clone(c)
	moved.Branch, moved.Depth = "", 1
	moved.At, moved.Arrival, moved.Auras, moved.SafetyIn = nil, FromAbove, nil, 0
	moved.Side = ""
	return moved
}

// Clone returns a copy that shares nothing with c that is ever changed in place.
func Clone(c *Character) Character {
	d := *c
	if c.At != nil {
		d.At = new(*c.At)
	}
	d.Vitals, d.Cooldowns, d.Auras = maps.Clone(c.Vitals), maps.Clone(c.Cooldowns), slices.Clone(c.Auras)
	d.Shrines, d.Bosses, d.Charts = slices.Clone(c.Shrines), slices.Clone(c.Bosses), maps.Clone(c.Charts)
	d.Items, d.Quests = slices.Clone(c.Items), maps.Clone(c.Quests)
	d.Sold = slices.Clone(c.Sold)
	d.Floors, d.Deeds = slices.Clone(c.Floors), maps.Clone(c.Deeds)
	d.Passed, d.Chosen = slices.Clone(c.Passed), maps.Clone(c.Chosen)
	d.Flags, d.Keys, d.Used = maps.Clone(c.Flags), maps.Clone(c.Keys), maps.Clone(c.Used)
	return d
}

// PastBoss reports whether a boss is behind a character, whoever beat it.
func PastBoss(c *Character, boss string) bool {
	return slices.Contains(c.Bosses, boss) || slices.Contains(c.Passed, boss)
}
