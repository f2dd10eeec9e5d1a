package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Scene shows the zone to the rules of casting. It changes nothing.
type Scene struct {
	Board     *board.Board
	Bodies    state.Bodies
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Pools     *ecs.Store[stats.Pools]
	Windups   state.Windups
	Players   state.Players
	Creatures state.Creatures

	Adventurers state.Adventurers
}

// Fighter implements spell.Scene.
func (s *Scene) Fighter(id wire.EntityID) (spell.Fighter, bool) {
	if !s.Stats.Has(ecs.Entity(id)) {
		return spell.Fighter{}, false
	}
	return s.fighter(ecs.Entity(id)), true
}

// Near implements spell.Scene.
func (s *Scene) Near(p wire.Point, within int) (fighters []spell.Fighter) {
	for _, entry := range s.Board.Around(p, within, nil) {
		if fighter, ok := s.Fighter(entry.ID); ok {
			fighters = append(fighters, fighter)
		}
	}
	return fighters
}

// Stance implements spell.Scene.
func (s *Scene) Stance(from, to spell.Fighter) side.Stance {
	return s.Board.StanceOn(ecs.Entity(from.ID), from.Side, ecs.Entity(to.ID), to.Side)
}

// Divided implements spell.Scene.
func (s *Scene) Divided(a, b spell.Fighter) bool {
	return a.Side != b.Side && (!s.Board.WithinFight(ecs.Entity(a.ID), b.At) || !s.Board.WithinFight(ecs.Entity(b.ID), a.At))
}

// Sees implements spell.Scene.
func (s *Scene) Sees(from, to wire.Point) bool { return s.Board.Sees(from, to) }

// Passable implements spell.Scene.
func (s *Scene) Passable(id wire.EntityID, p wire.Point) bool {
	return s.Board.Walkable(p) && (s.Board.Map.At(p).Lock == "" || s.Board.Allowed(ecs.Entity(id), p))
}

// Solid implements spell.Scene.
func (s *Scene) Solid(p wire.Point) bool { return s.Board.Map.At(p).Solid() }

// StopsShots implements spell.Scene.
func (s *Scene) StopsShots(p wire.Point) bool { return s.Board.Map.At(p).StopsShots() }

// Pit implements spell.Scene.
func (s *Scene) Pit(p wire.Point) bool { return s.Board.Map.At(p).Pit }

// Exposed implements spell.Scene.
func (s *Scene) Exposed(from, to wire.Point) bool { return s.Board.Exposed(from, to) }

// Fits implements spell.Scene.
func (s *Scene) Fits(id wire.EntityID, p wire.Point) bool { return s.Board.Fits(ecs.Entity(id), p) }

// fighter gathers what the rules need to know of a player or creature.
func (s *Scene) fighter(e ecs.Entity) spell.Fighter {
	b, now, h := s.Bodies.Get(e), s.Stats.Get(e), s.Healths.Get(e)
	fighter := spell.Fighter{
		ID: wire.EntityID(e), Side: b.Side(), At: b.At, Facing: b.Facing, Hidden: b.Hidden,
		Stats: now.Values, Health: h.Value, MaxHealth: h.Max, Pools: *s.Pools.Get(e), Keywords: now.Keywords,
		Stunned: now.Stunned(), Casting: s.Windups.Casting.Has(e),
	}
	fighter.Blocking, fighter.Guarding = now.Blocking(), now.Guarding(fighter.Casting)
	if p := s.Players.Get(e); p != nil {
		fighter.Player, fighter.InCombat = true, p.InCombat
	} else {
		c := s.Creatures.Get(e)
		fighter.InCombat, fighter.Steadfast = c.Mind.Target != 0, c.Kind.Steadfast
		fighter.Dodges = s.Adventurers.Master(e) != 0
	}
	return fighter
}
