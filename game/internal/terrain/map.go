package terrain

import (
	"strings"

	"example.com/undercroft/game/wire"
)

// Map is the terrain of one floor. Its tiles may change in play (see Change); its
// regions, its exits and its chart stay as they were drawn.
type Map struct {
	Width, Height int

	Entrance *Region   // has the way up and the fixtures, and may be a sanctuary
	Arena    *Region   // has the boss and the way down; nil if there is none
	Rooms    []*Region // all the others, where creatures live

	Exits    []Exit
	Up, Down wire.Point // where the main stairs stand

	Contents

	table     Table
	cells     []cell    // row by row
	regions   []*Region // by a cell's number; the first is nil
	hasCover  bool      // some walkable tile blocks sight
	chart     *wire.Chart
	described []*wire.Terrain // for each kind in the table
	changes   changes
}

type cell struct {
	tile   Tile
	region uint16
}

// offMap surrounds every map.
var offMap = Standard()[Wall]

// At is the kind of the tile at p. It must not be changed.
func (m *Map) At(p wire.Point) *Kind {
	if !m.has(p) {
		return offMap
	}
	return m.table[m.cell(p).tile]
}

// Walkable reports whether the terrain lets anyone stand on p.
func (m *Map) Walkable(p wire.Point) bool { return !m.At(p).BlocksSteps }

// Roomy reports whether something may be placed on p, or idle there: it is
// walkable, in a region, and neither a doorway nor an exit.
func (m *Map) Roomy(p wire.Point) bool {
	_, exit := m.ExitAt(p)
	return m.Walkable(p) && m.RegionAt(p) != nil && !m.At(p).Doorway && !exit
}

// RegionAt is the region that has p, or nil, as in a corridor.
func (m *Map) RegionAt(p wire.Point) *Region {
	if !m.has(p) {
		return nil
	}
	return m.regions[m.cell(p).region]
}

// Regions lists every region, in the order in which they were drawn.
func (m *Map) Regions() []*Region { return m.regions[1:] }

// Chart is the whole layout. Rock that touches only rock stays Unknown.
func (m *Map) Chart() *wire.Chart { return m.chart }

// String draws the signs of the chart, with spaces for what is Unknown. Stored
// charts know their map by a checksum of this, so it does not use the glyphs,
// which a pack may change without moving a wall.
func (m *Map) String() string {
	var drawing strings.Builder
	row := make([]byte, m.Width)
	for y := range m.Height {
		for x := range row {
			row[x] = max(' ', byte(m.chart.At(wire.Point{X: x, Y: y})))
		}
		drawing.WriteString(strings.TrimRight(string(row), " ") + "\n")
	}
	return drawing.String()
}

// Bounds has all the tiles of the map.
func (m *Map) Bounds() Rect { return Rect{Max: wire.Point{X: m.Width - 1, Y: m.Height - 1}} }

func (m *Map) has(p wire.Point) bool { return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) }

func (m *Map) cell(p wire.Point) *cell { return &m.cells[p.Y*m.Width+p.X] }
