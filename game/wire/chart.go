package wire

import "slices"

// Tile is the sign of a piece of terrain: the nearest of five plain kinds, as
// the character that draws it. [Chart.TerrainAt] tells the rest.
type Tile byte

// The signs.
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

// KindChunk says, for each tile of a Chunk, which entry of a chart's legend it
// is, counting from 1. Zero is the terrain that the tile's sign stands for.
type KindChunk [ChunkSide * ChunkSide]uint8

// MaxLegend is the most entries that a chart's legend can have.
const MaxLegend = 255

// Chart is what one player knows of a floor's terrain. It is kept in chunks
// that successive charts share, so that learning a tile costs the same on a
// floor of any size.
type Chart struct {
	Width, Height int
	Chunks        []*Chunk // row by row; nil where nothing is known

	// Legend has the floor's terrain that is not standard, and Kinds says where it
	// is. Both are nil until some is known, and so is each chunk that has none.
	Legend []Terrain    `json:",omitzero"`
	Kinds  []*KindChunk `json:",omitzero"`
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

// TerrainAt is the terrain at p. It must not be changed.
func (c *Chart) TerrainAt(p Point) *Terrain {
	sign := c.At(p)
	if sign == Unknown || c.Kinds == nil {
		return sign.Terrain()
	}
	chunk, tile := c.locate(p)
	if kinds := c.Kinds[chunk]; kinds != nil && kinds[tile] > 0 {
		return &c.Legend[kinds[tile]-1]
	}
	return sign.Terrain()
}

// SharesChunk reports whether c and an older chart of its size hold one and the same
// chunk, so that no tile in it can differ.
func (c *Chart) SharesChunk(old *Chart, i int) bool {
	return c.Chunks[i] == old.Chunks[i] && c.kindChunk(i) == old.kindChunk(i)
}

func (c *Chart) kindChunk(i int) *KindChunk {
	if c.Kinds == nil {
		return nil
	}
	return c.Kinds[i]
}

// With returns a chart that also knows the given points, which must be on the
// map, as tileAt tells them. It leaves c as it was.
func (c *Chart) With(points []Point, tileAt func(Point) Tile) *Chart {
	next := c.successor()
	for _, p := range points {
		next.set(c, p, tileAt(p), 0)
	}
	return next
}

// WithTerrain is With for any terrain. Kinds beyond MaxLegend keep only their sign.
func (c *Chart) WithTerrain(points []Point, terrainAt func(Point) *Terrain) *Chart {
	next := c.successor()
	for _, p := range points {
		terrain := terrainAt(p)
		next.set(c, p, terrain.Sign, next.enter(terrain))
	}
	return next
}

// successor is a chart that shares all its chunks with c.
func (c *Chart) successor() *Chart {
	return &Chart{
		Width: c.Width, Height: c.Height,
		Chunks: slices.Clone(c.Chunks), Legend: slices.Clip(c.Legend), Kinds: slices.Clone(c.Kinds),
	}
}

// enter returns the number of some terrain in the legend, adding it if need be.
func (c *Chart) enter(terrain *Terrain) uint8 {
	if terrain.Standard() {
		return 0
	}
	if i := slices.Index(c.Legend, *terrain); i >= 0 {
		return uint8(i + 1)
	}
	if len(c.Legend) == MaxLegend {
		return 0
	}
	c.Legend = append(c.Legend, *terrain)
	return uint8(len(c.Legend))
}

// set writes a tile, and leaves the chunks of the chart's predecessor as they were. A chunk
// in which nothing changes stays shared.
func (c *Chart) set(old *Chart, p Point, sign Tile, kind uint8) {
	chunk, tile := c.locate(p)
	if signs := c.Chunks[chunk]; signs == nil || signs[tile] != sign {
		unshare(c.Chunks, old.Chunks, chunk)[tile] = sign
	}
	if c.Kinds == nil && kind > 0 {
		c.Kinds = make([]*KindChunk, len(c.Chunks))
	}
	if kinds := c.kindChunk(chunk); kinds == nil && kind > 0 || kinds != nil && kinds[tile] != kind {
		unshare(c.Kinds, old.Kinds, chunk)[tile] = kind
	}
}

// unshare returns chunks[i], having made or copied it unless it is theirs alone.
func unshare[T Chunk | KindChunk](chunks, shared []*T, i int) *T {
	switch {
	case chunks[i] == nil:
		chunks[i] = new(T)
	case shared != nil && chunks[i] == shared[i]:
		chunks[i] = new(*shared[i])
	}
	return chunks[i]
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
