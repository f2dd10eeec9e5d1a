package game

import (
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// CharacterVersion is the version of the Character record that this build writes.
const CharacterVersion = record.Version

// Character is the only form in which a player enters or leaves a zone, and
// the form in which one is stored. It names content by id and holds timers as
// the time remaining, so it opens in any zone and under any pack. What the pack
// does not define is carried along, and does nothing.
type Character = record.Character

// The parts of a Character.
type (
	Arrival   = record.Arrival   // where on a floor a character with no position appears
	Aura      = record.Aura      // a lasting effect
	Blow      = record.Blow      // one loss of health in a Recap
	Chart     = record.Chart     // what is remembered of one floor
	Companion = record.Companion // the fighter that it has hired
	Item      = record.Item      // one item, in a Character or a Letter
	Quest     = record.Quest     // progress in one quest
	Recap     = record.Recap     // how a dead character came to die
)

// The places to arrive.
const (
	FromAbove = record.FromAbove // on the stairs up
	FromBelow = record.FromBelow // on the stairs down
	AtShrine  = record.AtShrine  // beside the floor's shrine
	InPlace   = record.InPlace   // as near its position as may be, even on a map that has been drawn anew
)

// Letter is an item on its way to a character who has no room for it, or is away.
type Letter = record.Letter

// Outline is the order of a pack's floors and of its quests' objectives.
type Outline = record.Outline

// NewCharacter returns a character who has yet to enter the dungeon.
func NewCharacter(id wire.CharacterID, name string) Character { return record.New(id, name) }

// NameOf is what to call an item, with its affixes, even one that the pack has lost.
func (p *Pack) NameOf(item Item) string { return record.ItemName(p.defs, item) }

// Outline returns the pack's outline.
func (p *Pack) Outline() Outline { return record.OutlineOf(p.defs) }

// Adapt returns a character's record in this pack's terms: its depths and its
// progress in quests follow the floors and objectives that they belong to. A
// character must join a zone of the floor that this gives.
func (p *Pack) Adapt(c Character) Character { return record.Adapt(p.defs, c) }

// HasFloorOf reports whether the pack still has the floor on which a character stands.
func (p *Pack) HasFloorOf(c *Character) bool { return record.HasFloorOf(p.defs, c) }
