package record

import (
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// Item is one item in a Character or a Letter. It says only what the item is made
// of. What that does is for the pack of the day to say.
type Item struct {
	ID   wire.ItemID `json:"id"`
	Kind string      `json:"kind"`          // its id in the pack
	Worn string      `json:"worn,omitzero"` // the slot; empty in the bag
	// Level is zero for the kind's own.
	Level int `json:"level,omitzero"`
	// Affixes has their ids in the pack, with spaces between. It is a text so that
	// items can be compared. An affix that the pack lacks is kept, and does nothing.
	Affixes string `json:"affixes,omitzero"`
}

// Dropped is the item that a loot table's drop names, as yet with no id.
func Dropped(d loot.Drop) Item {
	return Item{Kind: d.Item, Level: d.Level, Affixes: strings.Join(d.Affixes, " ")}
}

// Instance is what an item does under a pack, or nil if the pack lacks its kind.
func Instance(pack *content.Pack, it Item) *loot.Instance {
	return pack.Instance(it.Kind, it.Level, strings.Fields(it.Affixes))
}

// ItemName is what to call an item, even one of a kind that the pack has lost.
func ItemName(pack *content.Pack, it Item) string {
	if instance := Instance(pack, it); instance != nil {
		return instance.Name
	}
	return it.Kind
}
