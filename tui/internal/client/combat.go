package client

import "example.com/undercroft/game/wire"

// How long a fight's happenings show.
const (
	numberLength   = wire.Second * 3 / 4
	mishapLength   = 2 * wire.Second
	speechLength   = 6 * wire.Second
	remainsLength  = 8 * wire.Second
	notReadyLength = wire.Second * 3 / 10
)

// Number is what the latest hits on someone, or heals of them, came to.
type Number struct {
	Target wire.EntityID
	At     wire.Point
	Amount int
	Heal   bool
	Great  bool // one was critical, or fell on an opening
	Until  wire.Tick
}

// Remains is where something was killed.
type Remains struct {
	At    wire.Point
	Until wire.Tick
}

// Mishap is the last hit on the player that they could have avoided.
type Mishap struct {
	Ability string
	Amount  int
	Until   wire.Tick
}

// Speech is what a boss last said, which is often the clue to its next attack.
type Speech struct {
	LogEntry
	Until wire.Tick
}

// Combat is what a fight leaves on the screen for a while. When a list is full,
// the entry that would end first gives way.
type Combat struct {
	Events  int       // how many it has taken
	Until   wire.Tick // when the last of its entries ends
	Numbers [6]Number
	Remains [6]Remains
	Mishap  Mishap
	Speech  Speech
}

func (s *State) recordCombat(e wire.CombatEvent) {
	s.Combat.record(e)
	avoidable := e.Class != wire.ByBlow && e.Class != wire.OverTime
	if e.Kind == wire.CombatHit && avoidable && e.Amount > 0 && s.View != nil && e.Target == s.View.Self.ID {
		s.Combat.Mishap.add(Mishap{e.Ability, e.Amount, e.Tick + mishapLength})
	}
}

// add replaces a mishap, or sums the parts of one, such as a blow and the wall that it throws one against.
func (m *Mishap) add(next Mishap) {
	if next.Ability == m.Ability && next.Until == m.Until {
		next.Amount += m.Amount
	}
	*m = next
}

func (c *Combat) record(e wire.CombatEvent) {
	if e.Kind != wire.CombatHit && e.Kind != wire.CombatHeal && e.Kind != wire.CombatBlock || e.Amount == 0 && !e.Killed {
		return
	}
	c.Events++
	c.addNumber(Number{
		Target: e.Target, At: e.At, Amount: e.Amount, Heal: e.Kind == wire.CombatHeal,
		Great: e.Critical || e.Opening, Until: e.Tick + numberLength,
	})
	if e.Killed {
		c.addRemains(Remains{e.At, e.Tick + remainsLength})
	}
}

// addNumber adds to one that is showing on the same target, if there is one.
func (c *Combat) addNumber(n Number) {
	place := &c.Numbers[0]
	for i := range c.Numbers {
		old := &c.Numbers[i]
		if old.Target == n.Target && old.Heal == n.Heal && old.Until > n.Until-numberLength/2 {
			n.Amount, n.Great = n.Amount+old.Amount, n.Great || old.Great
		}
		if old.Target == n.Target && old.Heal == n.Heal {
			place = old
			break
		}
		if old.Until < place.Until {
			place = old
		}
	}
	*place, c.Until = n, max(c.Until, n.Until)
}

func (c *Combat) addRemains(r Remains) {
	place := &c.Remains[0]
	for i := range c.Remains {
		if c.Remains[i].Until < place.Until {
			place = &c.Remains[i]
		}
	}
	*place, c.Until = r, max(c.Until, r.Until)
}

// recordLine logs a line. One that says that an ability is not ready flashes its slot
// instead, except in the plain mode, which has no slots to look at.
func (s *State) recordLine(line wire.Line) {
	if line.NotReady >= 1 && line.NotReady <= wire.Slots && !s.Plain {
		s.NotReadyUntil[line.NotReady-1] = s.Clock.now + notReadyLength
		s.changed |= PartAbilities
		return
	}
	s.Log.Add(line)
	if line.Tone == wire.Speech && s.View != nil && BossIn(s.View) != nil {
		s.Combat.Speech = Speech{s.Log.Entries[0], s.Clock.now + speechLength}
	}
}

// Motion reports whether the player wants flashes, numbers and trails.
func (s *State) Motion() bool { return !s.Settings.Display.NoMotion }
