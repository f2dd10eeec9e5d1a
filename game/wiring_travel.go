package game

import (
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/travel"
)

func (w wiring) travel(s *systems, st *state.Stores) {
	s.charts = travel.Charts{
		Floor: w.floor, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Players: st.Players, Fixtures: st.Fixtures,
	}
	s.exits = travel.Exits{
		Pack: w.pack.defs, Floor: w.floor, ID: w.spec.ID, Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Fixtures: st.Fixtures,
		Departures: st.Departures,
		Mover:      &s.mover, Guardian: &s.guardian,
	}
	s.mover = travel.Mover{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths,
		Moves: st.Moves, Charts: &s.charts, Casts: &s.windups, Loot: &s.ground, Places: &s.places,
	}
	s.shrines = travel.Shrines{
		Pack: w.pack.defs, Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Fixtures: st.Fixtures,
		Exits: &s.exits,
	}
	s.steps = travel.Steps{
		Pace: w.pack.defs.Player.Pace, Board: s.board, Out: &s.out,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Mover: &s.mover, Bump: &s.use, Terrain: &s.elements, Escapes: &s.escapes, Keys: &w.pack.defs.Keys,
	}
	s.walks = travel.Walks{
		Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Stats: st.Stats, Players: st.Players, Walks: st.Walks,
		Mover: &s.mover, Steps: &s.steps, Charts: &s.charts, Exits: &s.exits, Loot: &s.ground,
	}
	s.escapes = travel.Escapes{Board: s.board, Out: &s.out, Bodies: st.Bodies, Fixtures: st.Fixtures, Mover: &s.mover}
}
