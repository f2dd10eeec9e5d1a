package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// largestCell is the most tiles in which a player counts as shut in.
const largestCell = 400

// Escapes lets players out of the parts of drawn rooms that have no way out, such as
// a vault whose gate fell while they were away. So no room can trap anyone.
type Escapes struct {
	Board    *board.Board
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Fixtures state.Fixtures
	Mover    *Mover
}

// shutIn reports whether a player stands in a drawing, and cannot walk out of it.
func (s *Escapes) shutIn(e ecs.Entity) bool {
	at := s.Bodies.At(e)
	drawn := s.Board.Map.DrawnAt(at)
	return drawn != nil && !s.leadsOut(e, at, drawn.Bounds, map[wire.Point]bool{})
}

// Try moves a player who is shut in to the nearest tile where they would not be,
// and reports whether it did.
func (s *Escapes) Try(e ecs.Entity) bool {
	if !s.shutIn(e) {
		return false
	}
	at, shut := s.Bodies.At(e), map[wire.Point]bool{}
	bounds := s.Board.Map.DrawnAt(at).Bounds
	for _, p := range nearestFirst(at) {
		if !shut[p] && s.Board.Fits(e, p) && !s.Board.Harms(e, p) && s.leadsOut(e, p, bounds, shut) {
			s.Out.Tell(e, wire.Plain, "You squeeze out.")
			s.Mover.Jump(e, p)
			return true
		}
	}
	return false
}

// leadsOut reports whether e could walk from a tile out of some bounds, or to stairs.
// If not, all the tiles that it could walk to are added to shut.
func (s *Escapes) leadsOut(e ecs.Entity, from wire.Point, bounds terrain.Rect, shut map[wire.Point]bool) bool {
	cell := []wire.Point{from}
	shut[from] = true
	for i := 0; i < len(cell); i++ {
		if _, exit := s.Board.Map.ExitAt(cell[i]); exit || !bounds.Has(cell[i]) || i == largestCell {
			return true
		}
		for _, dir := range wire.Dirs() {
			p := cell[i].Step(dir)
			if !shut[p] && s.Board.Walkable(p) && s.Board.Allowed(e, p) && !s.Fixtures.Has(s.Board.Occupant(p)) {
				shut[p], cell = true, append(cell, p)
			}
		}
	}
	return false
}

// nearestFirst lists the tiles round one, as far as the widest cell reaches.
func nearestFirst(centre wire.Point) []wire.Point {
	tiles := slices.Collect(terrain.Around(centre, 20).Tiles)
	slices.SortStableFunc(tiles, func(a, b wire.Point) int { return centre.Steps(a) - centre.Steps(b) })
	return tiles
}
