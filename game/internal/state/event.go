package state

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// Death is the event of a fighter's health reaching zero.
type Death struct {
	Victim ecs.Entity
	Killer Source
}

// Credit is the event of one player's share in a kill.
type Credit struct {
	Player     ecs.Entity
	Creature   string
	Experience int
	Unique     bool // the creature does not come back
}

// Departure is the event of a player going to another zone. As an event, it
// comes after all else that their last act has set off.
type Departure struct {
	Player ecs.Entity
	To     Destination
}

// Destination is where on which floor a player is going.
type Destination struct {
	Zone wire.ZoneID // with no Copy, any will do
	At   *wire.Point
	How  record.Arrival
	Side string `json:",omitzero"` // as in record.Character
}

// Deed is the event of a player doing something that a quest may count.
type Deed struct {
	Player ecs.Entity
	quest.Deed
	Unique bool `json:",omitzero"` // it was done to a creature that does not come back
}

// Deeds is the queue of deeds.
type Deeds struct {
	*ecs.Events[Deed]
	players Players
	floor   wire.FloorAddress
}

// Here is a deed done on this floor. A quest's depths are those of the main way, so
// a deed in a branch has none.
func (q Deeds) Here(e ecs.Entity, kind quest.Kind, what string) Deed {
	deed := Deed{Player: e, Deed: quest.Deed{Kind: kind, What: what}}
	if q.floor.Branch == "" {
		deed.Depth = q.floor.Depth
	}
	return deed
}

// Raise queues a deed. It does nothing for a creature.
func (q Deeds) Raise(e ecs.Entity, kind quest.Kind, what string) {
	if q.players.Has(e) {
		q.Send(q.Here(e, kind, what))
	}
}

// Occasion is the event of something that a player's gear may react to.
type Occasion struct {
	Player ecs.Entity
	On     trigger.Occasion
	Other  ecs.Entity
	At     wire.Point // where the other stood, in case it has died since
}

// Occasions is the queue of occasions.
type Occasions struct {
	*ecs.Events[Occasion]
	players Players
	bodies  Bodies
}

// Raise queues an occasion. It does nothing for a creature.
func (q Occasions) Raise(e ecs.Entity, on trigger.Occasion, other ecs.Entity) {
	if q.players.Has(e) {
		at := cmp.Or(q.bodies.Get(other), q.bodies.Get(e)).At // poison outlives its caster
		q.Send(Occasion{Player: e, On: on, Other: other, At: at})
	}
}
