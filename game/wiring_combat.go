package game

import (
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/state"
)

func (w wiring) combat(s *systems, st *state.Stores) {
	s.auras = combat.Auras{
		Rules: &w.pack.defs.Combat, Out: &s.out,
		World: st.World, Clock: st.Clock, Auras: st.Auras, Healths: st.Healths,
		Vitals: &s.vitals,
	}
	s.book = combat.Book{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Players: st.Players, Cooldowns: st.Cooldowns, Powers: st.Powers,
	}
	s.caster = combat.Caster{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Players: st.Players,
		Casts: st.Windups,
		Scene: &s.scene, Book: &s.book, Vitals: &s.vitals, Safety: &s.safety, Fairness: &s.fairness, Windups: &s.windups,
		Mover: &s.mover, Supplies: &s.consumables, Floor: w.floor, Terrain: &s.elements,
		Landings: &s.landings, Shots: &s.shots,
	}
	defences := combat.Defences{
		Rules: &w.pack.defs.Combat,
		Clock: st.Clock, Immune: st.Immune, Shielded: st.Shielded, Stats: st.Stats, Healths: st.Healths,
		Auras: &s.auras,
	}
	s.damage = combat.Damage{
		Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Deaths: st.Deaths, Occasions: st.Occasions,
		Defences: defences.Layer(st.World), Vitals: &s.vitals, Auras: &s.auras, Log: &s.combatLog, Threat: &s.threat,
		Abilities: &w.pack.defs.Abilities, Creatures: st.Creatures, Hurts: st.Hurts, Duellists: st.Duellists, Defeats: st.Defeats,
	}
	s.deaths = combat.Deaths{
		Toll: w.pack.defs.Goods.DeathToll, Board: s.board, Out: &s.out,
		Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Cooldowns: st.Cooldowns, Players: st.Players,
		Fallen: st.Fallen, Walks: st.Walks,
		Vitals: &s.vitals, Auras: &s.auras, Safety: &s.safety, Mover: &s.mover, Spawner: &s.spawner, Purses: &s.purses,
		Shrines: &s.shrines, Triggers: &s.triggers, Ground: &s.contacts,
	}
	s.effects = combat.Effects{
		Terrain: &s.elements,
		Pack:    w.pack.defs, Board: s.board, Out: &s.out,
		World: st.World, Clock: st.Clock, Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Lasting: st.Auras,
		Deeds: st.Deeds, Tolls: &s.tolls, Quests: &s.quests,
		Scene: &s.scene, Vitals: &s.vitals, Auras: &s.auras, Damage: &s.damage, Windups: &s.windups, Caster: &s.caster, Deaths: &s.deaths,
		Mover: &s.mover, Threat: &s.threat, Spawner: &s.spawner, Shrines: &s.shrines, Corpses: &s.corpses, Thefts: &s.thefts,
		Occasions: st.Occasions, Openings: &s.openings, Story: &s.story,
	}
	s.fairness = combat.Fairness{
		Pace: w.pack.defs.Player.Pace, Abilities: &w.pack.defs.Abilities, Board: s.board,
		Clock: st.Clock, Zone: st.Zone, Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Auras: st.Auras,
		Windups: st.Windups, Creatures: st.Creatures,
	}
	s.combatLog = combat.Log{
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Players: st.Players, Adventurers: st.Adventurers,
		Book: &s.book,
	}
	s.landings = combat.Landings{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Dice: &st.Dice.Combat, Healths: st.Healths, Players: st.Players, Pending: st.Pending,
		Deeds: st.Deeds, Occasions: st.Occasions,
		Scene: &s.scene, Book: &s.book, Effects: &s.effects, Openings: &s.openings, Log: &s.combatLog, Terrain: &s.elements,
	}
	s.openings = combat.Openings{
		Rules: &w.pack.defs.Combat, Out: &s.out,
		Bodies: st.Bodies, Healths: st.Healths, Immune: st.Immune, Occasions: st.Occasions,
		Scene: &s.scene, Effects: &s.effects, Log: &s.combatLog, Threat: &s.threat,
	}
	s.shots = combat.Shots{
		Pack:  w.pack.defs,
		World: st.World, Clock: st.Clock, Casts: st.Windups,
		Scene: &s.scene, Windups: &s.windups, Landings: &s.landings, Openings: &s.openings,
	}
	s.tethers = combat.Tethers{
		Pack: w.pack.defs, Out: &s.out,
		World: st.World, Clock: st.Clock, Casts: st.Windups, Hires: st.Hires,
		Scene: &s.scene, Auras: &s.auras, Windups: &s.windups, Openings: &s.openings,
	}
	s.safety = combat.Safety{
		Lasts: w.pack.defs.Player.Safety, Floor: w.floor.Address(), Out: &s.out,
		Clock: st.Clock, Players: st.Players, Immune: st.Immune,
	}
	s.scene = combat.Scene{
		Board:  s.board,
		Bodies: st.Bodies, Stats: st.Stats, Healths: st.Healths, Pools: st.Pools, Windups: st.Windups, Players: st.Players,
		Creatures: st.Creatures, Adventurers: st.Adventurers,
	}
	s.vitals = combat.Vitals{
		Pack: w.pack.defs, Out: &s.out,
		Clock: st.Clock, Stats: st.Stats, Healths: st.Healths, Pools: st.Pools, Shielded: st.Shielded, Auras: st.Auras,
		Powers: st.Powers, Players: st.Players, Creatures: st.Creatures, Bosses: st.Bosses, Awake: st.Awake,
		Book: &s.book, Adventurers: st.Adventurers,
	}
	s.windups = combat.Windups{
		Occasions: st.Occasions, Script: st.Script, Adventurers: st.Adventurers,
		Pack: w.pack.defs, Board: s.board, Out: &s.out,
		World: st.World, Windups: st.Windups, Bodies: st.Bodies, Cooldowns: st.Cooldowns,
		Vitals: &s.vitals, Tethers: &s.tethers, Openings: &s.openings,
	}
}
