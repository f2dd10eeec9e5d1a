package minds

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// isAmong reports whether a tile's terrain is one of some kinds.
func isAmong(b *board.Board, p wire.Point, kinds []string) bool {
	return slices.Contains(kinds, b.Map.At(p).ID)
}

// lair is where a creature of some kind lives, given its post: the nearest terrain
// that it hides in or keeps to, or else the post itself.
func (s *Spawner) lair(kind *content.Creature, post wire.Point) wire.Point {
	habitat := kind.HidesIn
	if len(habitat) == 0 {
		habitat = kind.KeepsTo
	}
	if len(habitat) == 0 {
		return post
	}
	b := s.Board
	lair, _ := b.Nearest(post, func(p wire.Point) bool {
		intrudes := b.Map.Entrance.Has(p) && !b.Map.Entrance.Has(post) || b.InArena(p) && !b.InArena(post)
		return isAmong(b, p, habitat) && b.Free(p, wire.Creature) && !intrudes
	})
	return lair
}

// updateHiding hides an ambusher that is at peace in its cover with nobody beside it,
// and shows any other. Players have time to react before one that shows can strike.
func (s *Spawner) updateHiding(e ecs.Entity) {
	c := s.Creatures.Get(e)
	if len(c.Kind.HidesIn) == 0 {
		return
	}
	body := s.Bodies.Get(e)
	hidden := body.Kind == wire.Creature && c.Mind.Calm() && isAmong(s.Board, body.At, c.Kind.HidesIn)
	for range s.Board.Players.Within(body.At, 1) {
		hidden = false
	}
	if hidden == body.Hidden {
		return
	}
	body.Hidden = hidden
	s.Out.BodyChanged(e)
	if !hidden {
		c.Mind.Hesitate(s.Clock.Now() + telegraph.Reaction)
		s.Out.TellOthers(e, wire.Warning, "%s shows itself!", s.Bodies.Subject(e))
	}
}
