package game

import (
	"example.com/undercroft/game/internal/adventurers"
	"example.com/undercroft/game/internal/state"
)

// adventurerSystems holds the systems of the fighters whom no person plays.
type adventurerSystems struct {
	companions adventurers.Companions
	fighter    adventurers.Fighter
	footwork   adventurers.Footwork
	hiring     adventurers.Hiring
	minds      adventurers.Minds
	orders     adventurers.Orders
	service    adventurers.Service
}

func (w wiring) adventurers(s *systems, st *state.Stores) {
	a, defs := &s.adventurers, w.pack.defs
	a.companions = adventurers.Companions{
		Pack: defs, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Players: st.Players, Awake: st.Awake,
		Adventurers: st.Adventurers, Hires: st.Hires,
		Spawner: &s.spawner,
	}
	a.fighter = adventurers.Fighter{
		Pack: defs, Board: s.board,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Creatures: st.Creatures,
		Adventurers: st.Adventurers, Cooldowns: st.Cooldowns, Windups: st.Windups,
		Footwork: &a.footwork, Scene: &s.scene, Caster: &s.caster,
	}
	a.footwork = adventurers.Footwork{
		Abilities: &defs.Abilities, Board: s.board,
		Clock: st.Clock, Bodies: st.Bodies, Creatures: st.Creatures, Windups: st.Windups,
		Mover: &s.mover,
	}
	a.hiring = adventurers.Hiring{
		Pack: defs, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Stats: st.Stats, Players: st.Players, Fixtures: st.Fixtures, Hires: st.Hires,
		Companions: &a.companions, Orders: &a.orders, Purses: &s.purses,
	}
	a.minds = adventurers.Minds{
		Board:  s.board,
		Bodies: st.Bodies, Healths: st.Healths, Creatures: st.Creatures, Adventurers: st.Adventurers,
		Footwork: &a.footwork, Fighter: &a.fighter, Service: &a.service,
	}
	a.orders = adventurers.Orders{Terms: defs.Companions, Board: s.board, Out: &s.out, Clock: st.Clock, Bodies: st.Bodies, Hires: st.Hires}
	a.service = adventurers.Service{
		Pack: defs, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Players: st.Players, Creatures: st.Creatures,
		Hires: st.Hires, Windups: st.Windups,
		Footwork: &a.footwork, Fighter: &a.fighter, Caster: &s.caster,
	}
}
