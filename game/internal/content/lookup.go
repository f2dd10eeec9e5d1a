package content

import (
	"cmp"
	"maps"
	"slices"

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
func (c *Creature) Respawns() bool { return c.Rank != reward.Boss && c.Encounter == nil }

// LearnedAt is the level at which players get an ability, or zero if they never do.
func (p *Player) LearnedAt(ability string) int {
	if slices.Contains(p.Abilities, ability) {
		return 1
	}
	return p.Learns[ability]
}

// Knows reports whether a player of some level can use an ability.
func (p *Player) Knows(ability string, level int) bool {
	learned := p.LearnedAt(ability)
	return learned > 0 && learned <= level
}

// book lists players' abilities, each once, in the order in which they are learned.
func (p *Player) book() (ids []string) {
	later := slices.SortedFunc(maps.Keys(p.Learns), func(a, b string) int {
		return cmp.Or(cmp.Compare(p.Learns[a], p.Learns[b]), cmp.Compare(a, b))
	})
	for _, id := range slices.Concat(p.Abilities, later) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
