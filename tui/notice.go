package tui

import "example.com/undercroft/game/wire"

// skills is the set of things that the player has been seen to do, each of
// which retires a hint.
type skills uint8

const (
	skillWalk skills = 1 << iota
	skillFight
	skillCast
	skillTravel
	skillHelp
)

func (s *skills) practise(kind wire.IntentKind) {
	switch kind {
	case wire.Move, wire.WalkTo:
		*s |= skillWalk
	case wire.Cast:
		*s |= skillCast
	case wire.Explore, wire.Descend, wire.Ascend:
		*s |= skillWalk | skillTravel
	default:
	}
}

func (s *skills) observe(view *wire.View) {
	if view.Self.Marks.Has(wire.InCombat) {
		*s |= skillFight
	}
	if view.Self.Level > 1 || view.Zone.Depth > 1 { // no newcomer
		*s = ^skills(0)
	}
}

// hints are in order of urgency. Each fits the narrowest window.
var hints = []struct {
	teaches skills
	text    string
	when    func(*wire.View) bool // nil for always
}{
	{skillWalk, "You are @. Move with wasd or arrows", nil},
	{skillFight, "Walk into a creature to attack it", seesCreature},
	{skillCast, "Keys 1 to 6 use your abilities", func(v *wire.View) bool { return v.Self.Marks.Has(wire.InCombat) }},
	{skillTravel, "o explores, > heads for the stairs", nil},
	{skillHelp, "Press ? to see every key", nil},
}

func seesCreature(view *wire.View) bool {
	for i := range view.Actors {
		if view.Actors[i].Kind == wire.Creature {
			return true
		}
	}
	return false
}

// warningLength is how long after a hit the player counts as under attack.
const warningLength = 3 * wire.Second

// notice is a warning, a hint or nothing.
type notice struct {
	text string
	ink  *ink
}

// noticePanel is the line above the log. No page covers it.
func noticePanel() panel {
	return shows(readNotice, func(c *canvas, n *notice) {
		c.Fill('─', inkQuiet.cell)
		if n.text != "" {
			p := c.row(0)
			p.x = 1
			p.text(" ", n.ink)
			p.text(n.text, n.ink)
			p.text(" ", n.ink)
		}
	})
}

func readNotice(s *state) notice {
	self := &s.view.Self
	switch {
	case self.Death != nil:
		return notice{}
	case s.busy && s.clock.hurtWithin(&self.Actor, warningLength):
		return notice{"! Under attack: Esc returns to play", inkAlarm}
	case lowHealth(self.Health, self.MaxHealth):
		return notice{"! Your health is low", inkAlarm}
	case s.busy:
		return notice{}
	}
	for _, hint := range hints {
		if s.skills&hint.teaches == 0 && (hint.when == nil || hint.when(s.view)) {
			return notice{hint.text, inkNews}
		}
	}
	return notice{}
}
