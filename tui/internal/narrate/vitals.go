package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// tellVitals tells of the changes that call for another key: a new note, a vital that
// has built up, and one that has run out.
func (n *Narrator) tellVitals(old, self *wire.Self) {
	for _, v := range self.Vitals {
		was := old.Vital(v.Name)
		builtUp := v.Builds && client.NearlyFull(&v) && !client.NearlyFull(&was)
		if v.Value > was.Value && (v.HoldsNotes || builtUp) || !v.Builds && v.Value == 0 && was.Value > 0 {
			n.say("%s.", vitalInWords(self, v))
		}
	}
}

// vitalInWords is as in "Heat 80 of 100", or "Verses Low Mid: 1 for Round, 3 for Hymn".
func vitalInWords(self *wire.Self, v wire.Vital) string {
	if !v.HoldsNotes {
		return fmt.Sprintf("%s %d of %d", v.Name, v.Value, v.Max)
	}
	var endings []string
	for slot := range self.Sheet.Slots {
		if sequence := self.Completes(slot); sequence != nil && sequence.Vital == v.Name {
			endings = append(endings, fmt.Sprintf("%d for %s", slot+1, sequence.Ability.Name))
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%s %s: %s", v.Name, cmp.Or(v.Notes, "none"), strings.Join(endings, ", ")), ": ")
}
