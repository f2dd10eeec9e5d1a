package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// In a run, a part of all that a player loses in health is a wound, which lowers their
// maximum until it is mended. Their record holds it in hundredths, so that a scratch counts too.

// setMax gives a fighter the maximum health that is left of the whole by their wounds.
func (v *Vitals) setMax(e ecs.Entity, h *state.Health, whole int) {
	if p := v.Players.Get(e); p != nil && v.Pack.Stage != nil {
		h.Wounds = min(p.Record.Wounds, v.mostWounds(whole)) / record.WoundParts
	}
	h.Max = whole - h.Wounds
	h.Value = min(h.Value, h.Max)
}

func (v *Vitals) mostWounds(whole int) int {
	return whole * v.Pack.Delve.MaxWounds / 100 * record.WoundParts
}

// wound leaves a player with the wounds of some lost health. It returns those that
// it comes to, even if the player already has all that anyone can.
func (v *Vitals) wound(e ecs.Entity, lost int) int {
	c, h := v.Players.Record(e), v.Healths.Get(e)
	whole, wounds := h.Max+h.Wounds, lost*v.Pack.Delve.WoundPercent*record.WoundParts/100
	c.Wounds = max(c.Wounds, min(c.Wounds+wounds, v.mostWounds(whole)))
	v.setMax(e, h, whole)
	return wounds
}

// closeWounds mends up to a percentage of a living player's whole health, and returns how much that was.
func (v *Vitals) closeWounds(e ecs.Entity, percent int) int {
	h := v.Healths.Get(e)
	if !v.Healths.Alive(e) || h.Wounds == 0 {
		return 0
	}
	c, whole, before := v.Players.Record(e), h.Max+h.Wounds, h.Wounds
	c.Wounds = max(0, min(c.Wounds, v.mostWounds(whole))-whole*percent*record.WoundParts/100)
	v.setMax(e, h, whole)
	return v.Adjust(e, stats.Health, before-h.Wounds)
}

func (p *performer) CloseWounds(target wire.EntityID, percent int) {
	e := ecs.Entity(target)
	if mended := p.s.Vitals.closeWounds(e, percent); mended > 0 {
		p.s.Out.Tell(e, wire.Good, "Your wounds close: %d %s is yours again.", mended, p.s.Pack.HealthWord())
	}
}
