package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// arm gives a new player or creature the components of a fighter, still empty.
func (z *Zone) arm(e ecs.Entity) {
	z.figures.Add(e, figures{})
	z.health.Add(e, health{})
	z.pools.Add(e, nil)
	z.cooldowns.Add(e, cooldowns{ReadyAt: map[string]wire.Tick{}})
}

// reckon works a fighter's stats out afresh from its level and whatever gives
// it bonuses. Vitals stay within their new maximums.
func (z *Zone) reckon(e ecs.Entity) {
	var (
		f       figures
		bonuses []stats.Bonus
	)
	for _, a := range z.aurasOn(e) {
		if a.Kind == spell.KindBonus {
			bonuses = append(bonuses, stats.Bonus{Stat: a.Stat, Amount: a.Amount})
		}
		f.Add(a.Aura)
	}
	if f.Shield > 0 {
		z.shielded.Add(e, shielded{})
	} else {
		z.shielded.Remove(e)
	}
	if p := z.players.Get(e); p != nil {
		f.Values = z.defs.Table.Compute(p.Record.Level, nil, append(bonuses, z.gearBonuses(e)...))
		z.reswap(e)
	} else {
		kind := z.kindOf(e)
		f.Values = z.defs.Table.Compute(kind.Level, kind.Stats, bonuses)
	}
	*z.figures.Get(e) = f
	z.resize(e, f.Values)
	z.drawFigures(e)
	z.show(e)
}

func (z *Zone) resize(e ecs.Entity, values stats.Values) {
	h, old := z.health.Get(e), *z.pools.Get(e)
	var sized stats.Pools
	for _, vital := range z.defs.Vitals.List {
		most := max(1, vital.Max.Eval(values, nil))
		if vital.ID == stats.Health {
			if b := z.bosses.Get(e); b != nil {
				most = most * b.Scale / 100
			}
			h.Value, h.Max = min(h.Value, most), most
			continue
		}
		p := stats.Pool{ID: vital.ID, Value: most, Max: most}
		if was := old.Find(vital.ID); was != nil {
			p.Value = min(was.Value, most)
		}
		sized = append(sized, p)
	}
	*z.pools.Get(e) = sized
}

// fill sets a fighter's vitals to the given values, and the others to full.
func (z *Zone) fill(e ecs.Entity, values map[string]int) {
	level := func(id string, most int) int {
		if value, ok := values[id]; ok {
			return max(0, min(value, most))
		}
		return most
	}
	h := z.health.Get(e)
	h.Value = level(stats.Health, h.Max)
	for i, p := range *z.pools.Get(e) {
		(*z.pools.Get(e))[i].Value = level(p.ID, p.Max)
	}
	z.show(e)
}

// adjust changes one of a living fighter's vitals, within its bounds, and
// returns by how much it really changed. It is not the way to lose health.
func (z *Zone) adjust(e ecs.Entity, vital string, by int) int {
	if vital == stats.Health {
		h := z.health.Get(e)
		by = max(0, min(by, h.Max-h.Value))
		if h.Value += by; by > 0 {
			z.show(e)
		}
		return by
	}
	p := z.pools.Get(e).Find(vital)
	if p == nil {
		return 0
	}
	by = max(-p.Value, min(by, p.Max-p.Value))
	if p.Value += by; by != 0 {
		z.refresh(e)
	}
	return by
}

// regenerate runs once a second. Creatures out of combat are whole already.
func (z *Zone) regenerate() {
	for e, p := range z.players.All() {
		if p.InCombat && z.Now() >= p.CombatUntil {
			p.InCombat = false
			z.show(e)
		}
		if !z.fallen.Has(e) {
			z.recoup(e, p.InCombat)
		}
	}
	for e, c := range ecs.Join(z.awake, z.creatures) {
		if c.B.Mind.Target != 0 {
			z.recoup(e, true)
		}
	}
}

func (z *Zone) recoup(e ecs.Entity, inCombat bool) {
	values := z.figures.Get(e).Values
	for _, vital := range z.defs.Vitals.List {
		rate := vital.Regen
		if inCombat {
			rate = vital.CombatRegen
		}
		z.adjust(e, vital.ID, rate.Eval(values, nil))
	}
}
