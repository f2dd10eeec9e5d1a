package terrain

import "example.com/undercroft/game/wire"

// Rect is a rectangle of tiles.
type Rect struct {
	Min, Max wire.Point // both included
}

// Around is the square of tiles within a range of p.
func Around(p wire.Point, within int) Rect { return Rect{p, p}.Grown(within) }

// Has reports whether p is in r.
func (r Rect) Has(p wire.Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Centre is the middle tile, or the one above and left of the middle.
func (r Rect) Centre() wire.Point {
	return wire.Point{X: (r.Min.X + r.Max.X) / 2, Y: (r.Min.Y + r.Max.Y) / 2}
}

// Grown is r with a margin all round it.
func (r Rect) Grown(by int) Rect {
	margin := wire.Point{X: by, Y: by}
	return Rect{r.Min.Sub(margin), r.Max.Add(margin)}
}

// Overlaps reports whether two rectangles share a tile.
func (r Rect) Overlaps(other Rect) bool {
	return r.Min.X <= other.Max.X && other.Min.X <= r.Max.X && r.Min.Y <= other.Max.Y && other.Min.Y <= r.Max.Y
}

// Tiles yields the tiles, row by row.
func (r Rect) Tiles(yield func(wire.Point) bool) {
	for y := r.Min.Y; y <= r.Max.Y; y++ {
		for x := r.Min.X; x <= r.Max.X; x++ {
			if !yield(wire.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

// including is the least rectangle that has both r and p.
func (r Rect) including(p wire.Point) Rect {
	return Rect{
		wire.Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)},
		wire.Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)},
	}
}
