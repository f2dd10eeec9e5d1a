package game

import (
	"example.com/undercroft/game/internal/environment"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) environment(s *systems, st *state.Stores) {
	budget := new(environment.Budget)
	s.contacts = environment.Contacts{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Budget: budget,
		World: st.World, Clock: st.Clock, Terrain: st.Terrain, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players,
		Creatures: st.Creatures, Exposures: st.Exposures, Adventurers: st.Adventurers,
		Tiles: &s.tiles, Caster: &s.caster,
	}
	s.elements = environment.Elements{
		Board: s.board, Out: &s.out,
		Players: st.Players, Breaks: st.Breaks,
		Tiles: &s.tiles, Contacts: &s.contacts, Drops: &s.drops,
	}
	s.healing = environment.Healing{Game: &w.pack.defs.Game, Board: s.board, Clock: st.Clock, Terrain: st.Terrain, Tiles: &s.tiles}
	s.passages = environment.Passages{Floor: w.floor, Board: s.board, Budget: budget, Bodies: st.Bodies, Players: st.Players}
	s.rounds = environment.Rounds{
		Board: s.board,
		Clock: st.Clock, Dice: &st.Dice.Terrain, Terrain: st.Terrain, Exposures: st.Exposures,
		Tiles: &s.tiles, Elements: &s.elements, Contacts: &s.contacts, Healing: &s.healing,
	}
	s.rounds.FindVents()
	s.tiles = environment.Tiles{
		Pack: w.pack.defs, Floor: w.floor, Board: s.board, Out: &s.out, Budget: budget,
		Clock: st.Clock, Dice: &st.Dice.Terrain, Terrain: st.Terrain, Bodies: st.Bodies, Players: st.Players,
		Passages: &s.passages, Contacts: &s.contacts, Charts: &s.charts,
	}
}
