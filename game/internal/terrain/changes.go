package terrain

import "example.com/undercroft/game/wire"

// blockSide is the width and height of the squares by which a map dates its changes.
const blockSide = 8

// changes is how a map differs from what was drawn.
type changes struct {
	drawn   []Tile // for each cell; nil until the first change
	differ  int    // how many cells are not as drawn
	version uint64 // counts the changes that move a shadow
	blocks  []uint64
}

// Index numbers a tile of the map, row by row.
func (m *Map) Index(p wire.Point) int { return p.Y*m.Width + p.X }

// Point is the reverse of Index.
func (m *Map) Point(index int) wire.Point { return wire.Point{X: index % m.Width, Y: index / m.Width} }

// Table has the kinds that the map's tiles stand for.
func (m *Map) Table() Table { return m.table }

// Current is the tile at p, which must be on the map.
func (m *Map) Current(p wire.Point) Tile { return m.cell(p).tile }

// Drawn is the tile that the map was made with at p, which must be on the map.
func (m *Map) Drawn(p wire.Point) Tile {
	if m.changes.drawn == nil {
		return m.cell(p).tile
	}
	return m.changes.drawn[m.Index(p)]
}

// Changed reports whether any tile is not as it was drawn.
func (m *Map) Changed() bool { return m.changes.differ > 0 }

// Change puts another tile at p, which must be on the map. It reports whether
// that may change what is seen, or reached by a shot, from the tiles around.
func (m *Map) Change(p wire.Point, tile Tile) (shadowsMoved bool) {
	c := &m.changes
	if c.drawn == nil {
		c.drawn, c.blocks = make([]Tile, len(m.cells)), make([]uint64, m.block(m.Bounds().Max)+1)
		for i, cell := range m.cells {
			c.drawn[i] = cell.tile
		}
	}
	was, is := m.At(p), m.table[tile]
	if m.Current(p) != m.Drawn(p) {
		c.differ--
	}
	if tile != m.Drawn(p) {
		c.differ++
	}
	m.cell(p).tile = tile
	m.hasCover = m.hasCover || is.BlocksSight && !is.Solid()
	if was.BlocksSight == is.BlocksSight && was.StopsShots() == is.StopsShots() && was.Solid() == is.Solid() {
		return was.Hides != is.Hides
	}
	c.version++
	c.blocks[m.block(p)] = c.version
	return true
}

// Revert makes every tile as it was drawn.
func (m *Map) Revert() {
	for i, tile := range m.changes.drawn {
		m.Change(m.Point(i), tile)
	}
}

func (m *Map) block(p wire.Point) int { return p.Y/blockSide*(m.Width/blockSide+1) + p.X/blockSide }

// shadowsMoved reports whether what is seen from p may have changed since a version.
func (m *Map) shadowsMoved(p wire.Point, since uint64) bool {
	r := Around(p, wire.SightRadius)
	for y := max(0, r.Min.Y) / blockSide; y <= min(m.Height-1, r.Max.Y)/blockSide; y++ {
		for x := max(0, r.Min.X) / blockSide; x <= min(m.Width-1, r.Max.X)/blockSide; x++ {
			if m.changes.blocks[m.block(wire.Point{X: x * blockSide, Y: y * blockSide})] > since {
				return true
			}
		}
	}
	return false
}

// Describe is a tile as clients know it. It must not be changed.
func (m *Map) Describe(tile Tile) *wire.Terrain { return m.described[tile] }

// Charted reports whether a chart can show p: it is no rock that touches only rock.
func (m *Map) Charted(p wire.Point) bool {
	return m.chart.At(p) != wire.Unknown || m.Changed() && m.has(p) && !m.buried(p)
}

// CurrentChart is the whole layout as it is now.
func (m *Map) CurrentChart() *wire.Chart {
	if !m.Changed() {
		return m.chart
	}
	var changed []wire.Point
	for p := range m.Bounds().Tiles {
		if m.Current(p) != m.Drawn(p) || m.chart.At(p) == wire.Unknown && m.Charted(p) {
			changed = append(changed, p)
		}
	}
	return m.chart.WithTerrain(changed, func(p wire.Point) *wire.Terrain { return m.Describe(m.Current(p)) })
}
