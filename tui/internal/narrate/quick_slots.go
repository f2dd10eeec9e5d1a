package narrate

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
)

// tellQuickSlots lists the quick slots that hold another kind than they did. With
// no earlier sheet, that is all that are filled.
func (n *Narrator) tellQuickSlots(old, sheet *wire.Sheet) {
	var slots []string
	for slot, item := range sheet.Quick {
		if item != nil && (old == nil || old.Quick[slot] == nil || old.Quick[slot].Kind != item.Kind) {
			slots = append(slots, fmt.Sprintf("%c %s, %d left", hud.QuickKeys[slot], item.Name, item.Count))
		}
	}
	if len(slots) > 0 {
		n.say("At hand: %s.", strings.Join(slots, "; "))
	}
}
