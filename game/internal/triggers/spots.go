package triggers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Spots finds the tiles that a trigger names. It changes nothing but the dice.
type Spots struct {
	Dice      *dice.Dice
	Board     *board.Board
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Fixtures  state.Fixtures
	Places    *Places
}

// surroundings is the place whose signs an occasion's triggers mean: its own or, for a
// creature or a fixture, the drawing in which its home lies, or else the whole floor.
func (s *Spots) surroundings(o state.Occasion) *place {
	if p := s.Places.of(o); p != nil {
		return p
	}
	home := nowhere
	if c := s.Creatures.Get(s.Creatures.Keeper(o.Owner)); c != nil {
		home = c.Post.Home
	} else if s.Fixtures.Has(o.Owner) {
		home = s.Bodies.At(o.Owner)
	}
	if drawn := s.Board.Map.DrawnAt(home); drawn != nil {
		return &place{bounds: drawn.Bounds, signs: drawn.Places}
	}
	return &place{bounds: s.Board.Map.Bounds()}
}

// tiles lists those of a sign, a named place or a mark, each once.
func (s *Spots) tiles(at string, o state.Occasion) []wire.Point {
	switch {
	case trigger.IsSign(at):
		return s.surroundings(o).signs[at]
	case at == trigger.AtAim:
		return []wire.Point{o.Aim}
	case at == trigger.AtOther && !s.Bodies.Has(o.Other):
		return []wire.Point{o.At}
	case !slices.Contains(trigger.NamedPlaces(), at):
		return s.Creatures.Memory(o.Owner).Marks[at]
	}
	var tiles []wire.Point
	for _, e := range s.bodies(at, o) {
		if body := s.Bodies.Get(e); body != nil && !slices.Contains(tiles, body.At) {
			tiles = append(tiles, body.At)
		}
	}
	return tiles
}

// bodies lists those who are meant by a named place.
func (s *Spots) bodies(at string, o state.Occasion) []ecs.Entity {
	foes := s.foes(o.Owner)
	switch {
	case at == trigger.AtSelf:
		return []ecs.Entity{o.Owner}
	case at == trigger.AtOther:
		return []ecs.Entity{o.Other}
	case at == trigger.AtPlayers:
		return slices.DeleteFunc(foes, func(e ecs.Entity) bool { return !s.Players.Has(e) })
	case at == trigger.AtFoes || len(foes) == 0:
		return foes
	case at == trigger.AtRandomFoe:
		return []ecs.Entity{foes[s.Dice.Below(len(foes))]}
	}
	distance := func(e ecs.Entity) int { return s.Bodies.At(o.Owner).Steps(s.Bodies.At(e)) }
	return []ecs.Entity{slices.MaxFunc(foes, func(a, b ecs.Entity) int { return distance(a) - distance(b) })}
}

// foes lists the living whom a creature is fighting within its bounds, in the order in which they joined.
func (s *Spots) foes(e ecs.Entity) (foes []ecs.Entity) {
	c := s.Creatures.Get(e)
	if c == nil {
		return nil
	}
	for _, entry := range c.Mind.Threat {
		if foe := ecs.Entity(entry.Foe); s.Healths.Alive(foe) && !s.Board.OutOfBounds(e, foe) {
			foes = append(foes, foe)
		}
	}
	return foes
}
