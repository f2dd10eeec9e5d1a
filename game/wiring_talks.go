package game

import (
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/triggers"
)

func (w wiring) talks(s *systems, st *state.Stores) {
	s.talks = triggers.Talks{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Talkers: st.Talkers,
		Facts: &s.facts, Offers: &s.offers, Actions: &s.actions,
	}
	s.offers = triggers.Offers{Pack: w.pack.defs, Floor: w.floor, Players: st.Players, Items: st.Items}
	s.tolls = goods.Tolls{
		Pack: w.pack.defs, Out: &s.out,
		Players: st.Players, Items: st.Items,
		Mint: &s.mint, Bags: &s.bags, Purses: &s.purses,
	}
}
