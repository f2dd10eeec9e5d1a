package content

import (
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// AbilityName is what to call an ability, even one that the pack has lost.
func (p *Pack) AbilityName(id string) string {
	if ability := p.Abilities.Get(id); ability != nil {
		return ability.Name
	}
	return id
}

// ItemName is what to call a kind of item, even one that the pack has lost.
func (p *Pack) ItemName(id string) string {
	if item := p.Items.Get(id); item != nil {
		return item.Name
	}
	return id
}

// HealthWord is what a sentence calls health.
func (p *Pack) HealthWord() string {
	sheet := wire.Sheet{HealthName: p.Vitals.Get(stats.Health).Name}
	return sheet.HealthWord()
}

// Respawns reports whether a kind of creature comes back after it is killed.
func (c *Creature) Respawns() bool {
	return c.Respawn > 0 && c.Rank != reward.Boss && c.Encounter == nil
}
