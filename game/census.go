package game

import (
	"slices"

	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/rules/telegraph"
)

// Census counts what a pack defines.
type Census struct {
	Floors          int `json:"floors"`
	Branches        int `json:"branches"`
	Creatures       int `json:"creatures"` // kinds, with the bosses
	Bosses          int `json:"bosses"`    // kinds that have an encounter
	Abilities       int `json:"abilities"`
	PlayerAbilities int `json:"player_abilities"` // that a player starts with or learns
	Items           int `json:"items"`
	Quests          int `json:"quests"`
	Callings        int `json:"callings"`
	Boons           int `json:"boons"`
	Affixes         int `json:"affixes"`
	Terrains        int `json:"terrains"`   // kinds, with the standard ones
	Generators      int `json:"generators"` // that some floor uses
	DrawnRooms      int `json:"drawn_rooms"`
	// Shapes and EffectKinds count those that some ability, trigger or choice uses.
	Shapes            int      `json:"shapes"`
	UnusedShapes      []string `json:"unused_shapes"`
	EffectKinds       int      `json:"effect_kinds"`
	UnusedEffectKinds []string `json:"unused_effect_kinds"`
}

// Kind is a sort of creature or item: the id that an Edit takes, and what players call it.
type Kind struct{ ID, Name string }

// Kinds lists what an edit can make: creatures for Spawn, and items for Give.
func (p *Pack) Kinds(edit EditKind) (kinds []Kind) {
	switch edit {
	case Spawn:
		for _, creature := range p.defs.Creatures.List {
			kinds = append(kinds, Kind{creature.ID, creature.Name})
		}
	case Give:
		kinds = append(kinds, Kind{Gold, Gold})
		for _, item := range p.defs.Items.List {
			kinds = append(kinds, Kind{item.ID, item.Name})
		}
	}
	return kinds
}

// Census counts what the pack defines.
func (p *Pack) Census() Census {
	c := Census{
		Floors: len(p.defs.Floors.List), Creatures: len(p.defs.Creatures.List),
		Abilities: len(p.defs.Abilities.List), PlayerAbilities: len(p.defs.PlayerAbilities()),
		Callings: len(p.defs.Callings.List), Boons: len(p.defs.Boons.List), Affixes: len(p.defs.Affixes.List),
		Items: len(p.defs.Items.List), Quests: len(p.defs.Quests.List),
	}
	c.Branches = len(p.Branches())
	for _, creature := range p.defs.Creatures.List {
		if creature.Encounter != nil {
			c.Bosses++
		}
	}
	generators := map[mapgen.Name]bool{}
	for _, floor := range p.defs.Floors.List {
		generators[floor.Generator] = true
	}
	c.Terrains, c.DrawnRooms, c.Generators = len(p.defs.Terrains.List), len(p.defs.Rooms.List), len(generators)
	shapes, kinds := map[string]bool{}, map[string]bool{}
	for _, ability := range p.defs.Abilities.List {
		if ability.Area != nil {
			shapes[string(ability.Area.Kind)] = true
		}
		for _, effect := range ability.Effects {
			kinds[string(effect.Kind)] = true
		}
	}
	for _, t := range p.defs.Triggers {
		for i := range t.Do {
			kinds[string(t.Do[i].Kind)] = true
		}
	}
	c.Shapes, c.UnusedShapes = len(shapes), slices.DeleteFunc(telegraph.Kind("").Words(), func(s string) bool { return shapes[s] })
	c.EffectKinds, c.UnusedEffectKinds = len(kinds), slices.DeleteFunc(p.EffectKinds(), func(k string) bool { return kinds[k] })
	return c
}
