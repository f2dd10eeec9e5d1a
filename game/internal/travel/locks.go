package travel

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Unlock shows a player the doors that their keys open as open.
func (c *Charts) Unlock(e ecs.Entity) {
	c.Draw(c.Players.Get(e))
	c.Out.ViewChanged(e)
}

// describe is a kind of tile as a player knows it: a lock is a wall to them, or a door.
func (c *Charts) describe(p *state.Player, tile terrain.Tile) *wire.Terrain {
	described := c.Board.Map.Describe(tile)
	if described.Lock == "" || !p.Record.Keys.Has(c.Floor.ID, described.Lock) || c.Board.Map.Table()[tile].BlocksSteps {
		return described
	}
	open := *described
	open.Sign, open.Glyph, open.About = wire.Door, '\'', "You have its key."
	return &open
}

// meetBarrier is what comes of walking into a gate or a locked door.
func (s *Steps) meetBarrier(e ecs.Entity, at wire.Point) {
	kind := s.Board.Map.At(at)
	if kind.Lock == "" && !kind.Doorway || s.Board.Fits(e, at) {
		return
	}
	escaped := s.Escapes.Try(e)
	if key := s.Keys.Get(kind.Lock); key != nil && !escaped {
		s.Out.Refuse(e, "It is locked. The %s is somewhere on this floor.", key.Name)
	}
}
