package environment

import (
	"slices"

	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Passages keeps changes of terrain from burying anything, and from shutting
// players in or out. It changes nothing.
type Passages struct {
	Floor   *content.Floor
	Board   *board.Board
	Bodies  state.Bodies
	Players state.Players
	Budget  *Budget
}

// allows reports whether a tile may become another. The only player whom that may
// shut in is mayShutIn, or on a private floor that player's party.
func (s *Passages) allows(p wire.Point, tile terrain.Tile, mayShutIn wire.CharacterID) bool {
	m := s.Board.Map
	kind, foreign := m.Table()[tile], tile != m.Drawn(p)
	_, exit := m.ExitAt(p)
	switch {
	case exit, s.Board.Sheltered(p) && foreign && !kind.Safe():
		return false
	case !kind.BlocksSteps:
		return true
	case s.Board.Others.At(p) != 0 || s.Board.Players.At(p) != 0 || s.Board.Piles.At(p) != 0:
		return false
	case kind.Passable() || !m.At(p).Passable() || mayShutIn > 0 && s.Floor.Private():
		return true
	}
	return spend(&s.Budget.searches, maxSearches) && !s.divides(p, mayShutIn)
}

// divides reports whether closing a tile would cut a player off from every exit, or
// on a shared floor part two exits that the map was made to join.
func (s *Passages) divides(p wire.Point, mayShutIn wire.CharacterID) bool {
	m := s.Board.Map
	parts := m.Split(p)
	if parts == nil {
		return false
	}
	var waysOut []uint8
	for _, exit := range m.Exits {
		if part := parts[m.Index(exit.At)]; part != 0 && !slices.Contains(waysOut, part) {
			waysOut = append(waysOut, part)
		}
	}
	if len(waysOut) > 1 && !s.Floor.Private() && m.Table()[m.Drawn(p)].Passable() {
		return true
	}
	for e, player := range s.Players.All() {
		part := parts[m.Index(s.Bodies.At(e))]
		if part != 0 && len(waysOut) > 0 && !slices.Contains(waysOut, part) && player.Record.ID != mayShutIn {
			return true
		}
	}
	return false
}
