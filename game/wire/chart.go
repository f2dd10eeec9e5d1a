package wire

import "slices"

// Tile is a piece of terrain. Its value is the character that draws it.
type Tile byte

// The kinds of terrain.
const (
	Unknown    Tile = 0 // not yet seen, off the map, or rock that touches no floor
	Wall       Tile = '#'
	Floor      Tile = '.'
	Door       Tile = '+'
	StairsUp   Tile = '<'
	StairsDown Tile = '>'
)

// Walkable reports whether something can stand on t.
func (t Tile) Walkable() bool { return t != Unknown && t != Wall }

// ChunkSide is the width and height of a Chunk.
const ChunkSide = 32

// Chunk is a square of tiles, row by row.
type Chunk [ChunkSide * ChunkSide]Tile

// Chart is what one player knows of a floor's terrain. It is kept in chunks
// that successive charts share, so that learning a tile costs the same on a
// floor of any size.
type Chart struct {
	Width, Height int
	Chunks        []*Chunk // row by row; nil where nothing is known
}

// NewChart returns a chart on which nothing is known.
func NewChart(width, height int) *Chart {
	return &Chart{Width: width, Height: height, Chunks: make([]*Chunk, chunks(width)*chunks(height))}
}

// At is the tile at p, or Unknown.
func (c *Chart) At(p Point) Tile {
	if uint(p.X) >= uint(c.Width) || uint(p.Y) >= uint(c.Height) {
		return Unknown
	}
	chunk, tile := c.locate(p)
	if c.Chunks[chunk] == nil {
		return Unknown
	}
	return c.Chunks[chunk][tile]
}

// With returns a chart that also knows the given points, which must be on the
// map, as tileAt tells them. It leaves c as it was.
func (c *Chart) With(points []Point, tileAt func(Point) Tile) *Chart {
	next := &Chart{Width: c.Width, Height: c.Height, Chunks: slices.Clone(c.Chunks)}
	for _, p := range points {
		chunk, tile := c.locate(p)
		if old := c.Chunks[chunk]; next.Chunks[chunk] == old {
			next.Chunks[chunk] = new(Chunk)
			if old != nil {
				*next.Chunks[chunk] = *old
			}
		}
		next.Chunks[chunk][tile] = tileAt(p)
	}
	return next
}

func (c *Chart) locate(p Point) (chunk, tile int) {
	x, y := uint(p.X), uint(p.Y)
	return int(y/ChunkSide)*chunks(c.Width) + int(x/ChunkSide), int(y%ChunkSide*ChunkSide + x%ChunkSide)
}

func chunks(tiles int) int { return (tiles + ChunkSide - 1) / ChunkSide }

// SightRadius is how far anything sees, in tiles.
const SightRadius = 7

// Sight is the set of tiles visible from Origin.
type Sight struct {
	Origin Point
	Rows   [2*SightRadius + 1]uint16 // bit x of row y is the tile Origin + (x, y) - SightRadius
}

// Has reports whether p is visible.
func (s *Sight) Has(p Point) bool {
	x, y, ok := s.locate(p)
	return ok && s.Rows[y]&(1<<x) != 0
}

// Add makes p visible, unless it lies beyond the square of SightRadius.
func (s *Sight) Add(p Point) {
	if x, y, ok := s.locate(p); ok {
		s.Rows[y] |= 1 << x
	}
}

// All yields the visible tiles, row by row.
func (s *Sight) All(yield func(Point) bool) {
	for y, row := range s.Rows {
		for x := 0; row != 0; x, row = x+1, row>>1 {
			if row&1 != 0 && !yield(s.Origin.Add(Point{x - SightRadius, y - SightRadius})) {
				return
			}
		}
	}
}

func (s *Sight) locate(p Point) (x, y uint, ok bool) {
	x, y = uint(p.X-s.Origin.X+SightRadius), uint(p.Y-s.Origin.Y+SightRadius)
	return x, y, x <= 2*SightRadius && y <= 2*SightRadius
}
