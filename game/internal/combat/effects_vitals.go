package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

func (p *performer) SetNotes(vital string, notes wire.Notes) {
	p.s.Vitals.Pools.Get(p.from.Entity).Find(vital).SetNotes(notes)
	p.s.Out.ViewChanged(p.from.Entity)
}

func (p *performer) FollowUp(target wire.EntityID, id string, depth int) {
	e := p.from.Entity
	if !p.s.Healths.Alive(e) {
		return
	}
	if loadout := p.s.Vitals.Powers.Loadout(e); loadout != nil {
		id = loadout.Swapped(id)
	}
	ability := p.s.Pack.Abilities.Get(id)
	if !ability.Hostile() || !p.s.Healths.Has(ecs.Entity(target)) {
		target = wire.EntityID(e)
	}
	p.s.Out.Tell(e, wire.Plain, "%s!", ability.Name)
	p.CastAt(target, id, depth)
}
