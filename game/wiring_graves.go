package game

import (
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/state"
)

// graves comes after the views and the players' systems, and hands those the stones.
func (w wiring) graves(s *systems, st *state.Stores) {
	s.ghosts = graves.Ghosts{
		Pack: w.pack.defs, Floor: w.floor, Board: s.board, Out: &s.out,
		Delve: st.Delve, Graveyard: st.Graveyard, Clock: st.Clock, Players: st.Players, Healths: st.Healths, Creatures: st.Creatures,
		Spawner: &s.spawner, Threat: &s.threat, Gifts: &s.gifts, Goods: &s.goodsView,
	}
	s.stones = graves.Stones{
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		Delve: st.Delve, Graveyard: st.Graveyard, Bodies: st.Bodies, Fixtures: st.Fixtures, Graves: st.Graves,
		Ghosts: &s.ghosts,
	}
	s.use.Graves, s.intents.Graves = &s.stones, &s.stones
	if w.pack.defs.Graves != nil {
		s.views.Graves = &s.stones
	}
}
