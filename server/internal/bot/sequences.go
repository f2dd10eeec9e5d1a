package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// longestPlan is how many notes ahead a bot thinks.
const longestPlan = 4

func isNote(a *wire.Ability) bool { return a.Note() != nil }

// phrase is some notes as a bot would play them from now on.
type phrase struct {
	notes   wire.Notes
	length  int
	opening int                   // the slot of the first
	readyAt [wire.Slots]wire.Tick // as they would then be
	nextAt  wire.Tick             // when another could follow
	worth   int                   // of all the notes by themselves
}

// composer plans the notes that lead to a sequence.
type composer struct {
	*senses
	appraiser *appraiser
}

// next is the ability that begins the phrase which does the most good for its time, and
// the good that it does. That ability may not be ready yet. It is nil if no slot has a note.
func (c *composer) next(foe *wire.Actor) (*wire.Ability, int) {
	sheet := c.me.Sheet
	i := slices.IndexFunc(c.me.Vitals, func(v wire.Vital) bool { return v.HoldsNotes })
	if i < 0 {
		return nil, 0
	}
	vital, worths := c.me.Vitals[i], map[*wire.Ability]int{}
	worth := func(a *wire.Ability) int {
		if _, known := worths[a]; !known {
			worths[a] = c.worth(a, foe)
		}
		return worths[a]
	}
	var best *wire.Ability
	var most, bestRate int
	for todo := []phrase{{notes: vital.Notes, readyAt: c.me.ReadyAt, nextAt: c.soon()}}; len(todo) > 0; todo = todo[1:] {
		for slot := range sheet.Slots {
			a := &sheet.Slots[slot]
			if !isNote(a) || !covers(a, c.at, foe.At, foe.At) {
				continue
			}
			p := todo[0].then(slot, a, worth(a))
			if sequence := sheet.Completed(vital.Name, p.notes); sequence != nil {
				p.worth += worth(&sequence.Ability)
			} else if vital.Value+p.length < vital.Max && p.length < longestPlan {
				todo = append(todo, p)
				continue
			}
			// The wait for its last note to be ready again keeps a short, poor ending from looking quick.
			took := p.readyAt[slot] - c.soon() + keyPress
			if rate := 100 * p.worth / int(took); rate > bestRate {
				best, most, bestRate = &sheet.Slots[p.opening], p.worth/p.length, rate
			}
		}
	}
	return best, most
}

// then is the phrase with the note of one more slot.
func (p phrase) then(slot int, a *wire.Ability, worth int) phrase {
	if p.length == 0 {
		p.opening = slot
	}
	at := max(p.nextAt, p.readyAt[slot])
	p.readyAt[slot], p.nextAt = at+a.Cooldown, at+a.CastTime+betweenCasts
	if a.Quick {
		p.nextAt -= betweenCasts - keyPress
	}
	p.notes, p.length, p.worth = p.notes.Then(a.Note().Note), p.length+1, p.worth+worth
	return p
}

// worth is the good that a note or a sequence does by itself.
func (c *composer) worth(a *wire.Ability, foe *wire.Actor) int {
	switch {
	case !helps(a):
		return c.appraiser.harmTo(a, foe)
	case slices.ContainsFunc(c.me.Auras, func(aura wire.Aura) bool { return aura.Name == a.Name }):
		return 0
	case does(a, "summon"):
		if slices.ContainsFunc(c.view.Actors, func(other wire.Actor) bool { return other.Kind == wire.Ally }) {
			return 0
		}
		return min(12*c.appraiser.strike(), foe.Health/2)
	}
	good := c.need(&c.me.Actor, a)
	for i := range c.view.Party {
		if friend := &c.view.Party[i]; covers(a, c.at, c.at.Step(wire.East), friend.At) {
			good += c.need(friend, a)
		}
	}
	return good
}

// need is the good of healing someone, which is the greater the nearer they are to death.
func (c *composer) need(who *wire.Actor, a *wire.Ability) int {
	if who.Marks.Has(wire.Dead) {
		return 0
	}
	return cure(a) * (100 - percent(who)) / 10
}
