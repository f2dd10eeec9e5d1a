package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/encounter"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// Creature is a body with a mind. One that was summoned is a child of its master.
type Creature struct {
	Post Post
	Mind ai.Mind
	// Earners will share the kill. Unlike threat, that outlasts their death.
	Earners []wire.CharacterID `json:",omitzero"`
	// Mauled is the health that creatures of other sides have taken from it in this fight.
	Mauled int `json:",omitzero"`
	// Robbed get their gold back when it dies.
	Robbed   []wire.CharacterID `json:",omitzero"`
	Released bool               `json:",omitzero"` // an effect set it loose, so it is worth nothing
	Raised   bool               `json:",omitzero"` // from its corpse
	Level    int                `json:",omitzero"` // in place of its kind's
	Memory   trigger.Memory     `json:",omitzero"` // of its fight, if it has triggers

	Kind *content.Creature `json:"-"`
}

// Unique reports whether the creature is gone for good once it is killed.
func (c *Creature) Unique() bool { return !c.Kind.Respawns() || c.Post.Once }

// Post is a place on the floor that one kind of creature keeps coming back to.
type Post struct {
	Kind string
	Home wire.Point
	Once bool `json:",omitzero"` // it does not come back
}

// Creatures is the store of creatures.
type Creatures struct {
	*ecs.Store[Creature]
	world *ecs.World
}

// Keeper is the creature that has the flags and marks of e's fight: the one that summoned
// it, or else itself. It is zero if e is no creature.
func (s Creatures) Keeper(e ecs.Entity) ecs.Entity {
	if !s.Has(e) {
		return 0
	}
	if master := s.world.Parent(e); s.Has(master) {
		return master
	}
	return e
}

// Memory is that of e's keeper. If there is none it is blank, and what is put in it is lost.
func (s Creatures) Memory(e ecs.Entity) *trigger.Memory {
	if c := s.Get(s.Keeper(e)); c != nil {
		return &c.Memory
	}
	return new(trigger.Memory)
}

// Summons counts the creatures that serve a fighter.
func (s Creatures) Summons(master ecs.Entity) (count int) {
	for range s.world.Query(s.Store).In(ecs.ChildrenOf(master)).All() {
		count++
	}
	return count
}

// Kind is a creature's definition.
func (s Creatures) Kind(e ecs.Entity) *content.Creature { return s.Get(e).Kind }

// Awake marks the creatures that think. The rest cost nothing.
type Awake struct{ Until wire.Tick }

// Boss is a creature with an encounter.
type Boss struct {
	Fight encounter.Fight
	Scale int // its health, in percent
}

// Corpse is a dead creature that can be raised. It is an entity of its own, with a timer.
type Corpse struct {
	Kind string
	At   wire.Point
}
