package perceive

import (
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// traitsOf works out what sets a kind of creature apart from what it can do.
func traitsOf(pack *content.Pack, c *content.Creature) (traits []wire.Trait) {
	onDeath := deathEffects(pack, c)
	spawns := func(e spell.Effect) bool { return e.Has(spell.Spawns) }
	hurts := func(e spell.Effect) bool { return e.Has(spell.Lethal) && !e.Has(spell.OnTiles) }
	for _, row := range []struct {
		trait wire.Trait
		has   bool
	}{
		{wire.Flies, c.Flies},
		{wire.Swims, c.Swims},
		{wire.Confined, len(c.KeepsTo) > 0},
		{wire.Ambushes, len(c.HidesIn) > 0},
		{wire.TurnsSlowly, c.TurnTime > 0},
		{wire.LinesUp, c.LinesUp},
		{wire.Steals, pack.Uses(c, spell.Steals)},
		{wire.RaisesDead, pack.Uses(c, spell.NeedsCorpse)},
		{wire.Splits, slices.ContainsFunc(onDeath, spawns)},
		{wire.Bursts, slices.ContainsFunc(onDeath, hurts)},
		{wire.Hunts, pack.Delve != nil && pack.Delve.Hunter != nil && pack.Delve.Hunter.Creature == c.ID},
	} {
		if row.has {
			traits = append(traits, row.trait)
		}
	}
	return traits
}

// deathEffects lists what a creature's death sets off.
func deathEffects(pack *content.Pack, c *content.Creature) (effects []spell.Effect) {
	for _, t := range c.Triggers {
		if t.On != trigger.Death {
			continue
		}
		if ability := pack.Abilities.Get(t.Ability); ability != nil {
			effects = append(effects, ability.Effects...)
		}
		for _, step := range t.Do {
			effects = append(effects, step.Effect)
		}
	}
	return effects
}
