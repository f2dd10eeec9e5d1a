package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) minds(s *systems, st *state.Stores) {
	s.brains = minds.Brains{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Dice: &st.Dice.Minds, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths,
		Casting: st.Windups.Casting, Immune: st.Immune, Players: st.Players, Creatures: st.Creatures, Awake: st.Awake,
		Senses: &s.senses, Threat: &s.threat, Spawner: &s.spawner, Encounters: &s.encounters, Mover: &s.mover,
		Caster: &s.caster, Vitals: &s.vitals, Auras: &s.auras, Adventurers: &s.adventurers.minds, Scripts: &s.fights,
	}
	s.corpses = minds.Corpses{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Creatures: st.Creatures, Corpses: st.Corpses,
		Spawner: &s.spawner,
	}
	s.encounters = minds.Encounters{
		Abilities: &w.pack.defs.Abilities, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Dice: &st.Dice.Minds, Bosses: st.Bosses, Companions: w.pack.defs.Companions, Adventurers: st.Adventurers,
		Spawner: &s.spawner, Caster: &s.caster, Vitals: &s.vitals, Prizes: &s.bags,
	}
	s.guardian = minds.Guardian{
		Kind: w.pack.defs.Creatures.Get(w.floor.Boss), Board: s.board, Out: &s.out,
		Zone: st.Zone, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Spawner: &s.spawner,
	}
	s.senses = minds.Senses{
		Abilities: &w.pack.defs.Abilities, Board: s.board,
		Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Creatures: st.Creatures, Bosses: st.Bosses, Stats: st.Stats,
		Corpses: &s.corpses, Caster: &s.caster, Stances: st.Stances,
	}
	s.spawner = minds.Spawner{
		Kinds: &w.pack.defs.Creatures, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Players: st.Players, Creatures: st.Creatures, Awake: st.Awake,
		Casts: st.Windups, Pack: w.pack.defs, Stats: st.Stats, Healths: st.Healths, Adventurers: st.Adventurers,
		Threat: &s.threat, Mover: &s.mover, Vitals: &s.vitals, Windups: &s.windups, Thefts: &s.thefts,
		Rewards: []func(ecs.Entity){s.drops.Roll, s.experience.CreditKill, s.encounters.CreditWinners, s.corpses.Leave},
	}
	s.threat = minds.Threat{
		Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Creatures: st.Creatures,
		Awake: st.Awake, Adventurers: st.Adventurers,
	}
}
