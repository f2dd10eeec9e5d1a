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

// Occasion is the event of something that triggers may wait for.
type Occasion struct {
	// Owner is the fighter or fixture that meets it. Otherwise Place, counted from 1, does.
	Owner ecs.Entity `json:",omitzero"`
	Place int        `json:",omitzero"`
	On    trigger.Occasion
	Other ecs.Entity
	At    wire.Point // where the other stood, in case it has died since
	Depth int        `json:",omitzero"` // how many triggers have led to it

	Means
	// Bore is the other's keywords at that moment, since a hit may use them up or kill.
	Bore []string `json:",omitzero"`

	// These narrow the occasion of a place.
	Tile     wire.Point `json:",omitzero"` // that it concerns
	Beyond   wire.Point `json:",omitzero"` // the other end of a move
	ByPlayer bool       `json:",omitzero"`
	Flag     string     `json:",omitzero"`
}

// Means is how a fighter's occasion came about.
type Means struct {
	Ability string `json:",omitzero"`
	Keyword string `json:",omitzero"` // that was inflicted or gained
	// Aim is where the ability was aimed, on the occasion Cast.
	Aim wire.Point `json:",omitzero"`
}

// Occasions is the queue of occasions.
type Occasions struct {
	*ecs.Events[Occasion]
	powers    Powers
	creatures Creatures
	bodies    Bodies
	stats     *ecs.Store[Stats]
	script    *Script
}

// Raise queues a fighter's occasion. It does nothing for a creature that does not wait for it.
func (q Occasions) Raise(e ecs.Entity, on trigger.Occasion, other ecs.Entity) {
	q.RaiseBy(Means{}, e, on, other)
}

// RaiseBy is Raise for an occasion that triggers may narrow to some means.
func (q Occasions) RaiseBy(means Means, e ecs.Entity, on trigger.Occasion, other ecs.Entity) {
	if q.powers.Loadout(e) != nil || q.creatures.Has(e) && trigger.Awaits(q.creatures.Kind(e).Triggers, on) {
		o := Occasion{Owner: e, On: on, Other: other, Means: means}
		o.At = cmp.Or(q.bodies.Get(other), q.bodies.Get(e)).At // poison outlives its caster
		if now := q.stats.Get(other); now != nil {
			o.Bore = now.Keywords
		}
		q.Queue(o)
	}
}

// Queue sends an occasion, as coming of whatever trigger is at work.
func (q Occasions) Queue(o Occasion) {
	o.Depth = q.script.Depth
	q.Send(o)
}
