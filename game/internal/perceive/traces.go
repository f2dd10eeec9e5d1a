package perceive

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Traces describes the signs of creatures that are not in view themselves.
type Traces struct {
	Lore      *Lore
	Bodies    state.Bodies
	Creatures state.Creatures
	Corpses   *ecs.Store[state.Corpse]
}

func corpseOf(c *content.Creature) wire.Trace {
	return wire.Trace{Kind: wire.Corpse, Glyph: '%', Name: "dead " + c.Name, About: "It can be raised, unless someone is standing on it."}
}

func tellOf(c *content.Creature) wire.Trace {
	return wire.Trace{
		Kind: wire.Tell, Glyph: '?', Name: cmp.Or(c.Tell, "something stirring"),
		About: "Something is hiding here. It shows if you come close, or hit the place with an area.",
	}
}

// tell is the sign of a hidden creature.
func (s *Traces) tell(e ecs.Entity) wire.Trace {
	trace := s.Lore.tells[s.Creatures.Kind(e).ID]
	trace.At = s.Bodies.At(e)
	return trace
}

// appendCorpses lists the corpses in a sight. They are sorted, because the store's
// order changes when one decays, even out of sight.
func (s *Traces) appendCorpses(list []wire.Trace, sight *wire.Sight) []wire.Trace {
	if s.Corpses.Len() == 0 {
		return list
	}
	first := len(list)
	for _, corpse := range s.Corpses.All() {
		if sight.Has(corpse.At) {
			trace := s.Lore.corpses[corpse.Kind]
			trace.At = corpse.At
			list = append(list, trace)
		}
	}
	slices.SortFunc(list[first:], func(a, b wire.Trace) int {
		return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.Name, b.Name))
	})
	return list
}
