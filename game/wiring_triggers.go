package game

import (
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/triggers"
)

func (w wiring) triggers(s *systems, st *state.Stores) {
	s.triggers = triggers.Engine{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Dice: &st.Dice.Combat, Script: st.Script, Bodies: st.Bodies, Healths: st.Healths, Cooldowns: st.Cooldowns,
		Powers: st.Powers, Players: st.Players, Creatures: st.Creatures, Awake: st.Awake, Fixtures: st.Fixtures,
		Occasions: st.Occasions,
		Places:    &s.places, Facts: &s.facts, Resets: &s.resets, Actions: &s.actions,
	}
	s.actions = triggers.Actions{
		Pack:  w.pack.defs,
		World: st.World, Clock: st.Clock, Script: st.Script, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths,
		Players: st.Players, Delayed: st.Delayed, Adventurers: st.Adventurers,
		Places: &s.places, Caster: &s.caster, Spots: &s.spots, Creatures: st.Creatures,
	}
	s.fights = triggers.Fights{
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Cooldowns: st.Cooldowns, Creatures: st.Creatures, Bosses: st.Bosses,
		Delayed: st.Delayed, Engine: &s.triggers,
	}
	s.spots = triggers.Spots{
		Fixtures: st.Fixtures,
		Board:    s.board, Dice: &st.Dice.Combat, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Places: &s.places,
	}
	s.facts = triggers.Facts{
		Board:  s.board,
		Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Pools: st.Pools, Players: st.Players, Creatures: st.Creatures,
		Pack: w.pack.defs, Items: st.Items,
		Flags: &s.flags, Clock: st.Clock, Spots: &s.spots,
	}
	s.flags = triggers.Flags{Defined: &w.pack.defs.Flags, Out: &s.out, Script: st.Script, Players: st.Players, Deeds: st.Deeds, Places: &s.places}
	s.mechanisms = triggers.Mechanisms{
		Keys: &w.pack.defs.Keys, Floor: w.floor, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Fixtures: st.Fixtures, Occasions: st.Occasions,
		Places: &s.places, Gifts: &s.gifts,
	}
	s.places = triggers.Places{
		Rooms: &w.pack.defs.Rooms, Floor: w.floor, Board: s.board,
		Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Occasions: st.Occasions,
	}
	s.places.Survey()
	s.resets = triggers.Resets{
		World: st.World, Clock: st.Clock, Script: st.Script, Creatures: st.Creatures, Delayed: st.Delayed,
		Places: &s.places, Ground: &s.healing, Spawner: &s.spawner,
	}
	s.story = triggers.Story{Board: s.board, Out: &s.out, Flags: &s.flags, Gifts: &s.gifts}
	s.talks = triggers.Talks{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players, Talkers: st.Talkers,
		Facts: &s.facts, Offers: &s.offers, Actions: &s.actions,
	}
	s.offers = triggers.Offers{Pack: w.pack.defs, Floor: w.floor, Players: st.Players, Items: st.Items}
}
