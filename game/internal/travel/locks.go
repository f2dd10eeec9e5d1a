package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/phrase"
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

// lockInTheWay is the id of the key without which a walk cannot go on, if any. To an
// explorer who has found the stairs down, no lock is in the way.
func (s *Walks) lockInTheWay(e ecs.Entity, w *state.Walk, at wire.Point) string {
	p := s.Players.Get(e)
	locked := func(tile wire.Point) bool { return p.Chart.TerrainAt(tile).Lock != "" && !s.Board.Allowed(e, tile) }
	goal := func(tile wire.Point) bool { return tile == w.Goal }
	if w.Kind == wire.Explore {
		if s.Exits.foundWayDown(e) {
			return ""
		}
		goal = func(tile wire.Point) bool { return s.Charts.atFrontier(p, tile) }
	}
	path, _ := s.Board.Paths.Far(at, goal, func(tile wire.Point) bool { return p.Chart.At(tile).Walkable() || locked(tile) })
	if i := slices.IndexFunc(path, locked); i >= 0 {
		return p.Chart.TerrainAt(path[i]).Lock
	}
	return ""
}

// meetBarrier says what a player who has failed to step onto a tile may not know.
func (s *Steps) meetBarrier(e ecs.Entity, at wire.Point) {
	switch kind := s.Board.Map.At(at); {
	case s.Board.Fits(e, at):
	case s.Escapes.shutIn(e):
		s.Out.Refuse(e, wire.RefusedNoWay, "You are shut in. If no way opens, Use (e) squeezes you out.")
	case kind.Lock != "" && !s.Board.Allowed(e, at):
		s.Out.Refuse(e, wire.RefusedLocked, "It is locked. The %s is somewhere on this {floor}.", s.Keys.Get(kind.Lock).Name)
	case kind.Doorway && kind.BlocksSteps:
		s.Out.Refuse(e, wire.RefusedBarred, "%s bars the way. %s", phrase.Capital(kind.Name), kind.About)
	}
}
