package perceive

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// quickSlots finds the kinds of a player's quick slots in their bag, and counts each over all its stacks.
func quickSlots(kinds [wire.QuickSlots]string, bag []wire.Item) (slots [wire.QuickSlots]*wire.Item) {
	for _, stack := range bag {
		switch slot := slices.Index(kinds[:], stack.Kind); {
		case slot < 0 || stack.Casts == nil:
		case slots[slot] == nil:
			slots[slot] = new(stack)
		default:
			slots[slot].Count += stack.Count
		}
	}
	return slots
}
