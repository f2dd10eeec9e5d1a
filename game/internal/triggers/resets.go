package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// watchRange is how near a room a player must be to keep it from being reset.
const watchRange = 2

// Ground changes terrain.
type Ground interface {
	// Restore makes a tile what the map was made with, unless that would bury a body.
	Restore(tile wire.Point)
}

// Spawner takes creatures out of the zone.
type Spawner interface {
	Dismiss(e ecs.Entity)
}

// Resets puts drawn rooms back as they were drawn, for the next player.
type Resets struct {
	World     *ecs.World
	Clock     state.Clock
	Script    *state.Script
	Creatures state.Creatures
	Delayed   *ecs.Store[state.Delayed]
	Places    *Places
	Ground    Ground
	Spawner   Spawner
}

// disturb notes that a trigger of a place has fired.
func (r *Resets) disturb(p *place) {
	if p.room != nil {
		put(&r.Script.Disturbed, p.room.ID, max(1, r.Clock.Now()))
	}
}

// Step resets the rooms that have been left alone for long enough.
func (r *Resets) Step() {
	for i := range r.Places.list {
		p := &r.Places.list[i]
		switch {
		case p.room == nil || r.Script.Disturbed[p.room.ID] == 0:
		case r.Places.playerIn(p.bounds.Grown(watchRange)) != 0:
			r.disturb(p)
		case r.Clock.Now() >= r.Script.Disturbed[p.room.ID]+p.room.Reset:
			r.reset(p)
		}
	}
}

func (r *Resets) reset(p *place) {
	delete(r.Script.Disturbed, p.room.ID)
	for _, flag := range p.room.Flags {
		delete(r.Script.Flags, p.room.FlagName(flag))
	}
	for _, t := range p.triggers {
		delete(r.Script.ReadyAt, t.ID)
	}
	for e, d := range r.Delayed.All() {
		if r.Places.of(d.Occasion) == p {
			r.World.Despawn(e)
		}
	}
	for e, c := range r.Creatures.All() {
		if c.Released && p.bounds.Has(c.Post.Home) {
			r.Spawner.Dismiss(e)
		}
	}
	for tile := range p.bounds.Tiles {
		r.Ground.Restore(tile)
	}
}
