package game

import "example.com/undercroft/game/wire"

// Item is one item in a Character or a Letter.
type Item struct {
	ID   wire.ItemID `json:"id"`
	Kind string      `json:"kind"`          // its id in the pack
	Worn string      `json:"worn,omitzero"` // the slot; empty in the bag
}

// Letter is an item on its way to a character who has no room for it, or is away.
type Letter struct {
	To wire.CharacterID
	// Item has the letter's id. If it has no Kind, the letter holds Gold instead.
	Item Item
	// Gold is, for an item, what a merchant would give for it. A mailbox that
	// overflows sells its oldest letters.
	Gold int
	Note string
}
