package game

import (
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) quests(s *systems, st *state.Stores) {
	s.experience = quests.Experience{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Creatures: st.Creatures, Stats: st.Stats, Healths: st.Healths, Credits: st.Credits,
		Deeds:  st.Deeds,
		Vitals: &s.vitals,
	}
	s.history = quests.History{Pack: w.pack.defs, Floor: w.floor, Scarce: w.pack.scarce, Out: &s.out, Players: st.Players, Items: st.Items}
	s.questLog = quests.Log{Pack: w.pack.defs, Floor: w.floor}
	s.quests = quests.Quests{
		Pack: w.pack.defs, Out: &s.out,
		Zone: st.Zone, Players: st.Players, Fixtures: st.Fixtures,
		History: &s.history, Log: &s.questLog, Experience: &s.experience, Purses: &s.purses, Prizes: &s.bags,
	}
}
