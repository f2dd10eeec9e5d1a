package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Terrain changes tiles.
type Terrain interface {
	// Touch has an element touch some tiles.
	Touch(tiles []wire.Point, element string, from state.Source)
	// Lay puts terrain on some tiles.
	Lay(tiles []wire.Point, layer spell.Layer, from state.Source)
}

func (p *performer) Touch(tiles []wire.Point, element string) {
	p.s.Terrain.Touch(tiles, element, p.from)
}

func (p *performer) Lay(tiles []wire.Point, layer spell.Layer) { p.s.Terrain.Lay(tiles, layer, p.from) }

// Fall is what comes of being shoved at a pit, for a body that has stopped at its
// brink. A creature goes in and dies. A boss holds on; so does a player, who takes what
// the pit casts. It reports whether the body went in.
func (s *Effects) Fall(e ecs.Entity, pit wire.Point, from state.Source) bool {
	kind := s.Board.Map.At(pit)
	cause := spell.Cause{Name: kind.Name, At: pit, Terrain: true}
	if p := s.Scene.Players.Get(from.Entity); p != nil {
		cause.Player, cause.Culprit = p.Record.ID, wire.EntityID(from.Entity)
	}
	c := s.Scene.Creatures.Get(e)
	switch {
	case c != nil && c.Kind.Encounter == nil && e != s.Caster.Zone.Guardian:
		for witness := range s.Board.Witnesses(s.Bodies.At(e)) {
			s.Out.Tell(witness, wire.Plain, "%s falls into %s.", s.Bodies.Subject(e), kind.Name)
		}
		from.Cause = &cause
		s.Damage.Hurt(e, Hit{From: from, Ability: kind.Casts, Amount: s.Healths.Get(e).Value, Piercing: true})
		return true
	case c == nil:
		s.Out.Tell(e, wire.Warning, "You catch yourself at the brink of %s.", kind.Name)
		if kind.Casts != "" {
			s.Caster.CastFrom(cause, s.Pack.Abilities.Get(kind.Casts), e, nil)
		}
	}
	return false
}
