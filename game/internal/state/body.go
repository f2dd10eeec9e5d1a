package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Body is something that stands on a tile.
type Body struct {
	Name   string
	Kind   wire.ActorKind
	At     wire.Point
	Facing wire.Dir
	Step   wire.Step // the latest; the next must wait for its end
	// Hidden keeps an ambusher out of views, and from being picked as a target.
	Hidden bool `json:",omitzero"`
	// Allegiance is set for a creature on one of the pack's own sides.
	Allegiance side.ID `json:",omitzero"`
}

// Side is the one that the body is on. The board says how it stands to others.
func (b *Body) Side() side.ID {
	switch {
	case b.Allegiance != 0:
		return b.Allegiance
	case b.Kind == wire.Creature:
		return side.Dungeon
	}
	return side.Players
}

// Bodies is the store of all that stands on the floor.
type Bodies struct{ *ecs.Store[Body] }

// At is where e stands.
func (s Bodies) At(e ecs.Entity) wire.Point { return s.Get(e).At }

// Beside reports whether other is there, and on e's tile or next to it.
func (s Bodies) Beside(e, other ecs.Entity) bool {
	b := s.Get(other)
	return b != nil && s.At(e).Range(b.At) <= 1
}

// Hostile reports whether e is a creature that players can attack, even one that is neutral to them.
func (s Bodies) Hostile(e ecs.Entity) bool {
	b := s.Get(e)
	return b != nil && b.Kind == wire.Creature
}

// Native reports whether e is a creature that is not on the players' own side.
func (s Bodies) Native(e ecs.Entity) bool {
	b := s.Get(e)
	return b != nil && b.Side() != side.Players
}

// The is e's name in the middle of a sentence: "Ada" or "the goblin".
func (s Bodies) The(e ecs.Entity) string { return s.name(e, phrase.The) }

// An is e's name to someone who has not met it: "Ada" or "an ogre".
func (s Bodies) An(e ecs.Entity) string { return s.name(e, phrase.An) }

// Subject is e's name at the start of a sentence: "Ada" or "The goblin".
func (s Bodies) Subject(e ecs.Entity) string { return phrase.Capital(s.The(e)) }

func (s Bodies) name(e ecs.Entity, withArticle func(string) string) string {
	b := s.Get(e)
	if b.Kind == wire.Player {
		return b.Name
	}
	return withArticle(b.Name)
}

// Source is who caused something. It keeps the name, which outlives the entity.
type Source struct {
	Entity ecs.Entity
	Name   string // such as "a goblin"
	// Cause is set if nobody cast it. Entity is then the player who answers for it, or zero.
	Cause *spell.Cause `json:",omitzero"`
	// Rival, for an aura that was left in a duel, is the player who answers for it.
	Rival ecs.Entity `json:",omitzero"`
}

// Striker is the fighter who did it with their own hands, or zero.
func (s Source) Striker() ecs.Entity {
	if s.Cause != nil {
		return 0
	}
	return s.Entity
}

// Source is e as a cause.
func (s Bodies) Source(e ecs.Entity) Source { return Source{Entity: e, Name: s.An(e)} }

// Fixture is a body that stands still, to be used.
type Fixture struct {
	Kind string
	// Holds and Loot are what the map has put in it for each character.
	Holds record.Item `json:",omitzero"`
	Loot  string      `json:",omitzero"`
	// Mark, if set, is what records remember it by, once it is spent.
	Mark string `json:",omitzero"`

	Shown *wire.Actor `json:"-"` // its name, glyph and lore, once a view has had them
}

// Fixtures is the store of fixtures.
type Fixtures struct {
	*ecs.Store[Fixture]
	bodies Bodies
	pack   *content.Pack
}

// Kind is e's definition, or nil if it is no fixture.
func (s Fixtures) Kind(e ecs.Entity) *content.Fixture {
	if f := s.Get(e); f != nil {
		return s.pack.Fixtures.Get(f.Kind)
	}
	return nil
}

// Worked reports whether using a fixture works it, and is no visit.
func (s Fixtures) Worked(e ecs.Entity) bool { return s.Get(e).Mark != "" || s.Kind(e).Worked() }

// AnyBeside reports whether e stands beside a fixture that meets a condition.
func (s Fixtures) AnyBeside(e ecs.Entity, meets func(*content.Fixture) bool) bool {
	for other := range s.All() {
		if s.bodies.Beside(e, other) && meets(s.Kind(other)) {
			return true
		}
	}
	return false
}

// Shrine is the floor's shrine, or zero.
func (s Fixtures) Shrine() ecs.Entity {
	for e := range s.All() {
		if s.Kind(e).Shrine {
			return e
		}
	}
	return 0
}
