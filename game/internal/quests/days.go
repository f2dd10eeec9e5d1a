package quests

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// SetDay takes note of the date, and renews the daily quests of all who are here.
func (s *Quests) SetDay(today wire.Day) {
	s.Zone.Day = today
	for e := range s.Players.All() {
		if s.renew(e) {
			s.Review(e, "")
		}
	}
}

// renew opens the daily quests that a player did on an earlier day, and reports whether there were any.
func (s *Quests) renew(e ecs.Entity) (some bool) {
	for _, q := range s.Pack.Quests.List {
		entry, renewed := q.Renewed(s.entry(e, q.ID), s.Zone.Day)
		if !renewed {
			continue
		}
		s.set(e, q, entry)
		some = true
	}
	if some {
		s.Out.Tell(e, wire.Plain, "It is a new day: daily {quests} can be done again.")
	}
	return some
}
