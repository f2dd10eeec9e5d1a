package game

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/loot"
)

// PowerKind says how a character comes by a Power.
type PowerKind string

// The kinds of power.
const (
	AbilityPower PowerKind = "ability"
	CallingPower PowerKind = "calling"
	BoonPower    PowerKind = "boon"
	AffixPower   PowerKind = "affix"
	GearPower    PowerKind = "gear"
)

// Power is something that a character can have, with the abilities by which it
// shows in a zone's raw events. One that only gives bonuses has none.
type Power struct {
	Kind PowerKind
	ID   string
	// Casts has those of which each cast is one use of it.
	Casts []string
	// Causes has those, and all that they lead to or that their summoned creatures have.
	Causes []string
}

// Powers lists the players' abilities, the boons and the affixes, and the callings and
// gear that do more than give bonuses. An ability includes all that is swapped in for it.
func (p *Pack) Powers() []Power {
	var others []Power
	swapped := map[string][]string{}
	add := func(kind PowerKind, id string, powers *loot.Powers) {
		for _, swap := range powers.Swaps {
			swapped[swap.From] = append(swapped[swap.From], swap.To)
		}
		if powers.Special() || kind == BoonPower || kind == AffixPower {
			others = append(others, powerOf(p.defs, kind, id, powers))
		}
	}
	for _, calling := range p.defs.Callings.List {
		add(CallingPower, calling.ID, &calling.Powers)
	}
	for _, boon := range p.defs.Boons.List {
		add(BoonPower, boon.ID, &boon.Powers)
	}
	for _, affix := range p.defs.Affixes.List {
		add(AffixPower, affix.ID, &affix.Powers)
	}
	for _, item := range p.defs.Items.List {
		add(GearPower, item.ID, &item.Powers)
	}
	var abilities []Power
	for _, id := range p.defs.PlayerAbilities() {
		casts := append([]string{id}, swapped[id]...)
		abilities = append(abilities, Power{AbilityPower, id, casts, withConsequences(p.defs, casts)})
	}
	return append(abilities, others...)
}

func powerOf(defs *content.Pack, kind PowerKind, id string, powers *loot.Powers) Power {
	var casts, later []string
	for _, swap := range powers.Swaps {
		casts = append(casts, swap.To)
	}
	for i := range powers.Triggers {
		t := &powers.Triggers[i]
		var steps []string
		if t.Ability != "" {
			steps = append(steps, t.Ability)
		}
		for j := range t.Do {
			steps = append(steps, t.Do[j].Casts)
		}
		casts, later = append(casts, steps[:min(1, len(steps))]...), append(later, steps...)
	}
	return Power{kind, id, casts, withConsequences(defs, slices.Concat(casts, later))}
}

// withConsequences lists some abilities and all that they lead to, each once.
func withConsequences(defs *content.Pack, abilities []string) (all []string) {
	for queue := slices.Clone(abilities); len(queue) > 0; queue = queue[1:] {
		ability := defs.Abilities.Get(queue[0])
		if ability == nil || slices.Contains(all, ability.ID) {
			continue
		}
		all = append(all, ability.ID)
		for i := range ability.Effects {
			queue = append(queue, ability.Effects[i].Ability)
			if summoned := defs.Creatures.Get(ability.Effects[i].Creature); summoned != nil {
				queue = append(queue, summoned.Abilities...)
			}
		}
	}
	return all
}
