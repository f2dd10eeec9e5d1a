package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/delve"
	"example.com/undercroft/game/internal/runs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// runSystems holds the systems that only a floor of a run has.
type runSystems struct {
	guide   runs.Guide
	hunt    runs.Hunt
	members runs.Members
	pauses  runs.Pauses
	rest    runs.Rest
	saves   runs.Saves
	stairs  runs.Stairs
	tallies runs.Tallies
}

// runs comes last, and hands the other systems what they need of a run.
func (w wiring) runs(s *systems, st *state.Stores) {
	r, defs := new(runSystems), w.pack.defs
	ways := delve.Ways(defs, w.spec.Run)
	r.guide = runs.Guide{Pack: defs, Out: &s.out, Delve: st.Delve, Zone: st.Zone, Clock: st.Clock, Healths: st.Healths, Players: st.Players}
	r.hunt = runs.Hunt{
		Rules: defs.Delve.Hunter, Board: s.board, Out: &s.out,
		Delve: st.Delve, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Spawner: &s.spawner, Threat: &s.threat,
	}
	r.members = runs.Members{
		Pack: defs, Out: &s.out,
		Delve: st.Delve, Players: st.Players, Healths: st.Healths, Hires: st.Hires,
		Arrivals: &s.arrivals, Departures: &s.departures, Records: &s.records, Parties: &s.parties, Guide: &r.guide,
	}
	r.pauses = runs.Pauses{
		Rules: defs.Delve, Out: &s.out,
		Delve: st.Delve, Clock: st.Clock, Players: st.Players, Healths: st.Healths, Hires: st.Hires,
		Departures: &s.departures,
	}
	r.rest = runs.Rest{Percent: defs.Delve.RestPercent, Players: st.Players, Healths: st.Healths, Vitals: &s.vitals}
	r.saves = runs.Saves{Out: &s.out, Delve: st.Delve, Clock: st.Clock}
	r.stairs = runs.Stairs{
		Pack: defs, Ways: ways, Board: s.board, Out: &s.out,
		Delve: st.Delve, Zone: st.Zone, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players,
		Charts: &s.charts, Members: &r.members,
	}
	r.tallies = runs.Tallies{Pack: defs, Delve: st.Delve, Players: st.Players}

	s.run, s.exits.Route, s.guardian.Once = r, &r.stairs, true
	s.adventurers.hiring.Run, s.scaling.Rules = &r.members, nil
	s.views.Run, s.views.Exits, s.sheets.Depths = &r.guide, runs.ExitsOf(defs, w.spec.Run, ways), defs.Delve.Floors
	s.spawner.Rewards = append(s.spawner.Rewards, r.tallies.Kill)
}

// schedule adds to the zone's what a run does in each step, and hears.
func (r *runSystems) schedule(st *state.Stores) {
	st.Hurts.Handle(r.tallies.Hurt)
	st.Deeds.Handle(r.tallies.Deed)
	st.Occasions.Handle(r.tallies.Occasion)
	st.World.AddSystem(ecs.FrameStart, ecs.System{
		Name: "run", If: func() bool { return st.Clock.Now()%wire.Second == 0 },
		Run: func() { r.rest.Step(); r.hunt.Step() },
	})
}

// review follows each input and step. The order is part of the rules: a boss who falls
// with the last of the party has lost, and nobody leaves by the stairs with their last breath.
func (r *runSystems) review(w *ecs.World, out *Output) {
	r.saves.KeepTime()
	r.stairs.ReviewBoss()
	if len(out.Stale)+len(out.Left) > 0 || r.stairs.Waiting() { // whatever befalls a player shows in a view
		r.members.Review()
		r.stairs.Review()
		r.pauses.Review()
		w.Dispatch()
	}
	r.saves.Review()
}
