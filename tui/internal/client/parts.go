package client

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Parts is a set of the parts of a [State] that change seldom enough to be worth
// telling apart. A panel that shows only these need not be read while they rest.
type Parts uint16

// The parts.
const (
	PartSheet     Parts = 1 << iota // the character sheet
	PartBody                        // name, level, experience, health and vitals
	PartAbilities                   // cooldowns, and what cannot be afforded
	PartAuras                       // the player's own
	PartTarget                      // who the target is, and all about them
	PartPosition                    // the player's, and the chart
	PartGoal                        // its text
	PartFloor                       // its name, and where its stairs lead
	PartCensus                      // how many players are here, and online
	PartLog
	PartChat
	PartLayout // changes only with all the rest, as when panels are laid out afresh

	timedParts = PartBody | PartAbilities | PartAuras // those with countdowns and flashes
	AllParts   = ^Parts(0)
)

// tally is the counts by which parts outside the view are seen to change.
type tally struct {
	online, logged, said int
	now                  wire.Tick
}

// TakeChanges returns the parts that have changed since it was last called.
func (s *State) TakeChanges() Parts {
	was, is := s.tally, tally{s.Online, s.Log.Added, s.Chat.Added, s.Clock.now}
	changed := s.changed | PartCensus.when(was.online != is.online) |
		PartLog.when(was.logged != is.logged) | PartChat.when(was.said != is.said)
	if is.now < was.now { // the clock had run ahead of the zone, so what it ended may be back
		changed |= timedParts
	}
	s.tally, s.changed = is, 0
	return changed
}

// changedParts compares a view with the one that the client had before it.
func changedParts(old, view *wire.View) Parts {
	if old == view || !view.Continues(old) {
		return AllParts
	}
	was, is := &old.Self, &view.Self
	sameBody := was.Health == is.Health && was.MaxHealth == is.MaxHealth && was.Wounds == is.Wounds && was.HurtAt == is.HurtAt &&
		was.Level == is.Level && was.Experience == is.Experience && was.NextLevel == is.NextLevel &&
		was.ScaledTo == is.ScaledTo && was.Name == is.Name && slices.Equal(was.Vitals, is.Vitals)
	return PartSheet.when(was.Sheet != is.Sheet) |
		PartBody.when(!sameBody) |
		PartAbilities.when(was.ReadyAt != is.ReadyAt || was.Unaffordable != is.Unaffordable || !slices.EqualFunc(was.Vitals, is.Vitals, sameNotes)) |
		PartAuras.when(!slices.Equal(was.Auras, is.Auras)) |
		PartTarget.when(was.Target != 0 || is.Target != 0) |
		PartPosition.when(was.At != is.At || old.Chart != view.Chart) |
		PartGoal.when(was.Goal != is.Goal) |
		PartFloor.when(old.Floor != view.Floor || !slices.Equal(old.Exits, view.Exits)) |
		PartCensus.when(old.Players != view.Players)
}

func sameNotes(a, b wire.Vital) bool { return a.Name == b.Name && a.Notes == b.Notes }

func (p Parts) when(changed bool) Parts {
	if changed {
		return p
	}
	return 0
}
