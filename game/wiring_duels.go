package game

import (
	"example.com/undercroft/game/internal/duels"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) duels(s *systems, st *state.Stores) {
	s.challenges = duels.Challenges{
		Floor: w.floor, Board: s.board, Out: &s.out,
		Clock: st.Clock, Healths: st.Healths, Players: st.Players, Challenges: st.Challenges, Duellists: st.Duellists,
		Duels: &s.duels,
	}
	s.duels = duels.Duels{
		Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Healths: st.Healths, Players: st.Players, Duellists: st.Duellists,
		Challenges: &s.challenges, Auras: &s.auras, Vitals: &s.vitals, Purses: &s.purses,
	}
	s.duelsView = perceive.Duels{Toll: w.floor.DuelToll, Players: st.Players, Duellists: st.Duellists, Challenges: st.Challenges}
}
