package game

import (
	"example.com/undercroft/game/internal/builds"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) builds(s *systems, st *state.Stores) {
	s.boons = builds.Boons{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Stats: st.Stats, Fixtures: st.Fixtures,
		Vitals: &s.vitals, Purses: &s.purses,
	}
	s.scaling = builds.Scaling{Rules: w.pack.defs.Scaling, Floor: w.pack.defs.Danger(w.floor), Out: &s.out, Players: st.Players, Vitals: &s.vitals}
	s.callings = builds.Callings{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Fixtures: st.Fixtures,
		Vitals: &s.vitals, Casts: &s.windups, Quests: &s.quests,
	}
}
