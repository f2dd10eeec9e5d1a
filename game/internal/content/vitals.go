package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// followUps lists the abilities that vitals can lead to.
func (p *Pack) followUps() (ids []string) {
	for _, vital := range p.Vitals.List {
		ids = append(ids, vital.FollowUps()...)
	}
	return ids
}

// vitalsCanBeFilled refuses an overflow or a sequence that could never come about, and
// a note that nothing holds.
func vitalsCanBeFilled(c *checker) {
	notes := map[string][]string{}
	for _, a := range c.pack.Abilities.List {
		for i := range a.Effects {
			if e := &a.Effects[i]; e.Note != "" {
				c.checkNote(fmt.Sprintf("ability.%s.effects.%d", a.ID, i), e)
				notes[e.Vital] = append(notes[e.Vital], e.Note)
			}
		}
	}
	for _, vital := range c.pack.Vitals.List {
		switch path := "vital." + vital.ID; {
		case vital.ID == stats.Health && len(vital.FollowUps()) > 0:
			c.problem(path, "health neither overflows nor holds notes", "remove overflow and sequences, or move them to another vital")
		case vital.HoldsNotes() && vital.Overflow != "":
			c.problem(path+".overflow", "a row of notes starts afresh when it is full", "remove this")
		case c.whole("ability"):
			c.checkOrders(vital, notes[vital.ID])
		}
	}
}

func (c *checker) checkNote(path string, e *spell.Effect) {
	switch vital := c.pack.Vitals.Get(e.Vital); {
	case !slices.Equal(wire.Notes(e.Note).List(), []string{e.Note}) || e.Note == wire.AnyNote:
		c.problem(path+".note", fmt.Sprintf("%q is not one word", e.Note), `write it like "Low"`)
	case vital != nil && !vital.HoldsNotes() && c.whole("vital."+vital.ID):
		c.problem(path+".vital", fmt.Sprintf("%q holds no notes", vital.ID), "give it sequences, or name a vital that has them")
	}
}

func (c *checker) checkOrders(vital *stats.Vital, notes []string) {
	unknown := func(note string) bool { return note != wire.AnyNote && !slices.Contains(notes, note) }
	for i, sequence := range vital.Sequences {
		for j, order := range sequence.Orders {
			path, list := fmt.Sprintf("vital.%s.sequences.%d.orders.%d", vital.ID, i, j), order.List()
			if at := slices.IndexFunc(list, unknown); at >= 0 {
				c.problem(path, fmt.Sprintf("no ability adds the note %q to this vital", list[at]), suggest(list[at], notes))
			} else if len(list) == 0 {
				c.problem(path, "this order has no notes", `write it like "Low * Low"`)
			}
		}
	}
}
