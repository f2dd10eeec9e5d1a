package combat

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Vitals works out fighters' stats, and keeps their health and other pools within them.
type Vitals struct {
	Pack      *content.Pack
	Clock     state.Clock
	Out       *outbox.Outbox
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Pools     *ecs.Store[stats.Pools]
	Shielded  *ecs.Store[state.Shielded]
	Auras     state.Auras
	Powers    state.Powers
	Players   state.Players
	Creatures state.Creatures
	Bosses    *ecs.Store[state.Boss]
	Awake     *ecs.Store[state.Awake]
	Book      *Book

	Adventurers state.Adventurers
}

// Recompute works a fighter's stats out afresh from its level, auras, calling, boons and gear.
// Vitals stay within their new maximums.
func (v *Vitals) Recompute(e ecs.Entity) {
	var (
		now     state.Stats
		bonuses []stats.Bonus
	)
	for _, a := range v.Auras.On(e) {
		if a.Stat != "" {
			bonuses = append(bonuses, stats.Bonus{Stat: a.Stat, Amount: a.Amount})
		}
		now.Add(a.Aura)
		if a.Keyword != "" {
			now.Keywords = append(now.Keywords, a.Keyword)
		}
		if a.ExtraDamage > 0 {
			now.OpenUntil = max(now.OpenUntil, a.Until)
		}
	}
	if now.Shield > 0 {
		v.Shielded.Add(e, state.Shielded{})
	} else {
		v.Shielded.Remove(e)
	}
	if p := v.Players.Get(e); p != nil {
		now.Values = v.playerStats(e, p.ScaledTo, bonuses)
		v.Book.UpdateSwaps(e)
	} else if a := v.Adventurers.Get(e); a != nil {
		now.Values = v.Pack.Table.ComputeScaled(a.Build.Level, v.Powers.AppendBonuses(bonuses, e), a.Build.Scale)
		v.Book.Rederive(e)
	} else {
		kind := v.Creatures.Kind(e)
		now.Values = v.Pack.Table.Compute(cmp.Or(v.Creatures.Get(e).Level, kind.Level), kind.Stats, bonuses)
		now.Guard = now.Guard || kind.Guards
	}
	now.Shown = v.Conditions(e)
	*v.Stats.Get(e) = now
	v.resize(e, now.Values)
	v.Out.StatsChanged(e)
	v.Out.BodyChanged(e)
}

// Conditions is how a fighter's auras show.
func (v *Vitals) Conditions(e ecs.Entity) *wire.Conditions {
	var auras []spell.Aura
	for _, a := range v.Auras.On(e) {
		auras = append(auras, a.Aura)
	}
	return v.Pack.Combat.Show(auras, v.Pack.Abilities.Get)
}

// vitalsOf is the vitals that a fighter has. One with no build has those of a new character.
func (v *Vitals) vitalsOf(e ecs.Entity) []*stats.Vital {
	if l := v.Powers.Loadout(e); l != nil {
		return l.Calling.Pools
	}
	return v.Pack.Start.Pools
}

func (v *Vitals) resize(e ecs.Entity, values stats.Values) {
	h, old := v.Healths.Get(e), *v.Pools.Get(e)
	var sized stats.Pools
	for _, vital := range v.vitalsOf(e) {
		most := max(1, vital.Max.Eval(values, nil))
		if vital.ID == stats.Health {
			if b := v.Bosses.Get(e); b != nil {
				most = most * b.Scale / state.FullScale
			}
			v.setMax(e, h, most)
			continue
		}
		p := stats.Pool{ID: vital.ID, Value: vital.Rested(most), Max: most}
		if was := old.Find(vital.ID); was != nil {
			p.Notes = was.Notes
			p.Set(vital, was.Value)
		}
		sized = append(sized, p)
	}
	*v.Pools.Get(e) = sized
}

// Fill sets a fighter's vitals to the given values, and the others to full, or to empty if that is how they start.
func (v *Vitals) Fill(e ecs.Entity, values map[string]int) {
	level := func(id string, most int) int {
		if value, ok := values[id]; ok {
			return max(0, min(value, most))
		}
		return v.Pack.Vitals.Get(id).Rested(most)
	}
	h, pools := v.Healths.Get(e), *v.Pools.Get(e)
	h.Value = level(stats.Health, h.Max)
	for i, p := range pools {
		pools[i].Set(v.Pack.Vitals.Get(p.ID), level(p.ID, p.Max))
	}
	v.Out.BodyChanged(e)
}

// Adjust changes one of a living fighter's vitals, within its bounds, and
// returns by how much it really changed. It is not the way to lose health.
func (v *Vitals) Adjust(e ecs.Entity, vital string, by int) int {
	if vital == stats.Health {
		h := v.Healths.Get(e)
		by = max(0, min(by, h.Max-h.Value))
		h.Value += by
		if by > 0 {
			v.Out.BodyChanged(e)
		}
		return by
	}
	p := v.Pools.Get(e).Find(vital)
	if p == nil {
		return 0
	}
	before := p.Value
	p.Set(v.Pack.Vitals.Get(vital), before+by)
	if p.Value != before {
		v.Out.ViewChanged(e)
	}
	return p.Value - before
}

// Pay takes the cost of an ability, which never kills.
func (v *Vitals) Pay(e ecs.Entity, cost map[string]int) {
	for vital, amount := range cost {
		if vital == stats.Health {
			v.Healths.Get(e).Value -= amount
		} else {
			v.Adjust(e, vital, -amount)
		}
	}
}

// Refund gives a cost back.
func (v *Vitals) Refund(e ecs.Entity, cost map[string]int) {
	for vital, amount := range cost {
		v.Adjust(e, vital, amount)
	}
}

// hurtLately is how long after a hit a companion counts as being in a fight.
const hurtLately = 3 * wire.Second

// Regenerate runs once a second. Creatures out of combat are whole already, but for companions.
func (v *Vitals) Regenerate() {
	for e, p := range v.Players.All() {
		if p.InCombat && v.Clock.Now() >= p.CombatUntil {
			p.InCombat = false
			v.Out.BodyChanged(e)
		}
		if v.Healths.Alive(e) {
			v.regenerate(e, p.InCombat)
		}
	}
	for e, c := range ecs.Join(v.Awake, v.Creatures.Store) {
		if c.B.Mind.Target != 0 {
			v.regenerate(e, true)
		} else if master := v.Players.Get(v.Adventurers.Master(e)); master != nil {
			v.regenerate(e, master.InCombat || v.Clock.Now() < v.Healths.Get(e).HurtAt+hurtLately)
		}
	}
}

func (v *Vitals) regenerate(e ecs.Entity, inCombat bool) {
	values := v.Stats.Get(e).Values
	for _, vital := range v.vitalsOf(e) {
		rate := vital.Regen
		if inCombat {
			rate = vital.CombatRegen
		}
		v.Adjust(e, vital.ID, rate.Eval(values, nil))
	}
}
