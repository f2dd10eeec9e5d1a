package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Corpses holds the dead creatures that can be raised.
type Corpses interface {
	// Raise has the nearest get up and serve a master, with a percentage of its health.
	Raise(master ecs.Entity, percent int, lasts wire.Tick)
}

// Thefts keeps the gold that creatures have stolen.
type Thefts interface {
	Steal(thief, victim ecs.Entity, gold int)
}

func (p *performer) Spawn(creature string, at wire.Point, count int, lasts wire.Tick) {
	p.s.Spawner.Release(creature, at, count, lasts)
}

func (p *performer) Raise(percent int, lasts wire.Tick) {
	p.s.Corpses.Raise(p.from.Entity, percent, lasts)
}

func (p *performer) Steal(target wire.EntityID, gold int) {
	if e := ecs.Entity(target); p.exposed(e) && p.s.Bodies.Native(p.from.Entity) { // no summon robs a rival
		p.s.Thefts.Steal(p.from.Entity, e, gold)
	}
}
