package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
)

// A veteran who is scaled down has the stats of a lower level, and vitals that are as
// full as they were. Every change rounds down, so going to and fro restores nothing.

// Rescale has a player fight at a level, or with zero at their own. It reports false, and
// changes nothing, if that would leave the living with no health.
func (v *Vitals) Rescale(e ecs.Entity, level int) bool {
	vitals := v.vitalsAt(e, level)
	if v.Healths.Alive(e) && vitals[stats.Health] == 0 {
		return false
	}
	v.Players.Get(e).ScaledTo = level
	v.Recompute(e)
	v.Fill(e, vitals)
	return true
}

// Unscaled is a player's vitals by id, as they would be at their own level.
func (v *Vitals) Unscaled(e ecs.Entity) map[string]int {
	vitals := v.vitalsAt(e, 0)
	if v.Healths.Alive(e) {
		vitals[stats.Health] = max(1, vitals[stats.Health])
	}
	return vitals
}

func (v *Vitals) vitalsAt(e ecs.Entity, level int) map[string]int {
	p, h := v.Players.Get(e), v.Healths.Get(e)
	var bonuses []stats.Bonus
	for _, a := range v.Auras.On(e) {
		bonuses = append(bonuses, stats.Bonus{Stat: a.Stat, Amount: a.Amount})
	}
	values, vitals := v.playerStats(e, level, bonuses), map[string]int{}
	for _, vital := range p.Calling.Pools {
		now := v.Pools.Get(e).Find(vital.ID)
		if vital.ID == stats.Health {
			now = &stats.Pool{Value: h.Value, Max: h.Max}
		}
		vitals[vital.ID] = now.Value * max(1, vital.Max.Eval(values, nil)) / now.Max
	}
	return vitals
}

// playerStats is a player's stats with some bonuses, scaled to a level or with zero at their own.
func (v *Vitals) playerStats(e ecs.Entity, level int, bonuses []stats.Bonus) stats.Values {
	bonuses = v.Powers.AppendBonuses(bonuses, e)
	if level == 0 {
		return v.Pack.Table.Compute(v.Players.Record(e).Level, nil, bonuses)
	}
	return v.Pack.Table.Compute(level, nil, append(bonuses, v.Powers.Shrinkage(e, level)...))
}
