package environment

import (
	"slices"

	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// maxHealed is how many tiles are looked at in one round.
	maxHealed = 64
	// elbowRoom is how far every player must be from a tile that heals to something
	// harmful, or in the way.
	elbowRoom = 3
)

// Healing puts a shared floor back as it was, for those who come next.
type Healing struct {
	Game    *content.Game
	Clock   state.Clock
	Terrain *state.Terrain
	Board   *board.Board
	Tiles   *Tiles
}

func (s *Healing) round() {
	turns := min(len(s.Terrain.Healing), maxHealed)
	for i := range turns {
		index := s.Terrain.Healing[i]
		p, c := s.Board.Map.Point(index), s.Terrain.Changes[index]
		if s.due(p, c) {
			s.heal(p, *c)
		}
		switch {
		case c.Active || c.Tile != c.Lasting:
			s.Terrain.Healing = append(s.Terrain.Healing, index)
		case c.Tile == s.Board.Map.Drawn(p):
			delete(s.Terrain.Changes, index)
		default:
			c.Healing = false
		}
	}
	s.Terrain.Healing = slices.Delete(s.Terrain.Healing, 0, turns)
}

// due reports whether a tile has been left long enough. One whose time is running
// heals only if nobody is near enough to see that time out.
func (s *Healing) due(p wire.Point, c *state.TileChange) bool {
	switch {
	case s.Clock.Now() < c.Since+s.Game.HealsAfter:
		return false
	case c.Rounds > 0:
		return !s.Tiles.playerNear(p, liveRange)
	case !s.Tiles.kind(c.Lasting).Safe():
		return !s.Tiles.playerNear(p, elbowRoom) && s.Board.Occupant(p) == 0
	}
	return true
}

// Restore makes a tile what the map was made with, if that is allowed.
func (s *Healing) Restore(p wire.Point) {
	if c := s.Terrain.Changes[s.Board.Map.Index(p)]; c != nil {
		c.Lasting = s.Board.Map.Drawn(p)
		s.heal(p, *c)
	}
}

func (s *Healing) heal(p wire.Point, c state.TileChange) {
	c.Tile, c.Beneath, c.By, c.Rounds, c.Drifts, c.Fresh = c.Lasting, s.Tiles.ground(p), 0, 0, 0, false
	s.Tiles.change(p, c, 0)
}
