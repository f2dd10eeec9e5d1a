package mapgen

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// grid has a value for each tile of a map. Off the map it is all zero.
type grid[T any] struct {
	width, height int
	cells         []T
}

func newGrid[T any](m *terrain.Draft) grid[T] {
	return grid[T]{m.Width, m.Height, make([]T, m.Width*m.Height)}
}

func (g grid[T]) has(p wire.Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

func (g grid[T]) at(p wire.Point) (value T) {
	if g.has(p) {
		return g.cells[p.Y*g.width+p.X]
	}
	return value
}

func (g grid[T]) set(p wire.Point, value T) {
	if g.has(p) {
		g.cells[p.Y*g.width+p.X] = value
	}
}

// flood lists from and the open tiles that are joined to it, nearest first, and marks
// them as seen. It passes over those that were seen before.
func flood(seen grid[bool], from wire.Point, open func(wire.Point) bool) []wire.Point {
	return floodInto(nil, seen, from, open)
}

// floodInto is flood, with an empty slice whose capacity it may use.
func floodInto(tiles []wire.Point, seen grid[bool], from wire.Point, open func(wire.Point) bool) []wire.Point {
	tiles = append(tiles, from)
	seen.set(from, true)
	for i := 0; i < len(tiles); i++ {
		for _, dir := range wire.Dirs() {
			if p := tiles[i].Step(dir); seen.has(p) && !seen.at(p) && open(p) {
				seen.set(p, true)
				tiles = append(tiles, p)
			}
		}
	}
	return tiles
}

// areas divides the open tiles of a map into those that are joined to each other.
func areas(m *terrain.Draft, open func(wire.Point) bool) (found [][]wire.Point) {
	seen, spare := newGrid[bool](m), make([]wire.Point, 0, m.Width*m.Height)
	for p := range m.Bounds().Tiles {
		if !seen.at(p) && open(p) {
			area := floodInto(spare, seen, p, open)
			found, spare = append(found, slices.Clip(area)), area[len(area):]
		}
	}
	return found
}
