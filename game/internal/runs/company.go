package runs

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// Accompany notes that a member is taking a companion, which keeps the run off the boards
// for good. So nobody may do it to a party, nor to a run that has already won its place.
func (s *Members) Accompany(e ecs.Entity, calling string, agreed bool) bool {
	run := &s.Delve.Run
	switch {
	case run.Accompanied:
	case s.staying() > 1:
		s.Out.Refuse(e, wire.RefusedInParty, "{A companion} would take the whole party off the boards, so only someone alone may hire one.")
		return false
	case run.WonOn > 0:
		s.Out.Refuse(e, wire.RefusedInRun, "This {delve} has been won without {a companion}, and goes on without one.")
		return false
	case !agreed:
		s.Out.Refuse(e, wire.RefusedNeedsConsent, "%s Agree to that, and ask again.", s.Pack.HiringWarning())
		return false
	default:
		s.Out.TellAll(wire.Warning, "This {delve} is now off the boards.")
	}
	run.Accompanied, s.Delve.Urgent = true, true
	start := &record.MemberOf(run, s.Players.Record(e).ID).Start // so that it is there if the floor begins again
	start.Companion = record.Companion{Hired: true, Calling: calling, RaiseIn: start.Companion.RaiseIn}
	return true
}
