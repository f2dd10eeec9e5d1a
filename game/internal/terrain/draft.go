package terrain

import (
	"fmt"
	"iter"

	"example.com/undercroft/game/wire"
)

// Draft is a map that is being drawn. It answers as a Map does, but has no chart.
// Drawing off the map, or a region that is empty or on another, is a panic.
type Draft struct{ Map }

// NewDraft returns a map that is all of one tile.
func NewDraft(table Table, width, height int, fill Tile) *Draft {
	d := &Draft{Map{Width: width, Height: height, table: table, cells: make([]cell, width*height), regions: []*Region{nil}}}
	for i := range d.cells {
		d.cells[i].tile = fill
	}
	return d
}

// Set draws one tile.
func (d *Draft) Set(p wire.Point, tile Tile) {
	if !d.has(p) {
		panic(fmt.Sprint("terrain: drawing off the map, at ", p))
	}
	d.cell(p).tile = tile
}

// Fill draws many tiles.
func (d *Draft) Fill(tiles iter.Seq[wire.Point], tile Tile) {
	for p := range tiles {
		d.Set(p, tile)
	}
}

// SetEntrance marks out the entrance.
func (d *Draft) SetEntrance(tiles iter.Seq[wire.Point]) { d.Entrance = d.addRegion(tiles) }

// SetArena marks out the arena.
func (d *Draft) SetArena(tiles iter.Seq[wire.Point]) { d.Arena = d.addRegion(tiles) }

// AddRoom marks out one more room.
func (d *Draft) AddRoom(tiles iter.Seq[wire.Point]) { d.Rooms = append(d.Rooms, d.addRegion(tiles)) }

// AddDrawnRoom marks out a region that is not among the Rooms, since its drawing says who lives there.
func (d *Draft) AddDrawnRoom(tiles iter.Seq[wire.Point]) { d.addRegion(tiles) }

func (d *Draft) addRegion(tiles iter.Seq[wire.Point]) *Region {
	r := &Region{m: &d.Map}
	d.regions = append(d.regions, r)
	for p := range tiles {
		if !d.has(p) || d.RegionAt(p) != nil {
			panic(fmt.Sprint("terrain: a region is off the map or on another, at ", p))
		}
		if r.Size == 0 {
			r.Bounds = Rect{p, p}
		}
		d.cell(p).region = uint16(len(d.regions) - 1)
		r.Bounds = r.Bounds.including(p)
		r.Size++
	}
	if r.Size == 0 {
		panic("terrain: a region has no tiles")
	}
	r.findCentre()
	return r
}

// Paths returns a path finder that counts steps and not time, so that making
// some ground slower moves nothing on a map.
func (d *Draft) Paths() *Paths { return &Paths{m: &d.Map, bySteps: true} }

// Finish returns the map. The draft must not be used again.
func (d *Draft) Finish() *Map {
	d.Up, _ = d.Exit(wire.Up)
	d.Down, _ = d.Exit(wire.Down)
	for _, region := range d.Regions() {
		region.findCentre()
	}
	var known []wire.Point
	for p := range d.Bounds().Tiles {
		if d.At(p).BlocksSight && !d.At(p).Solid() {
			d.hasCover = true
		}
		if !d.buried(p) {
			known = append(known, p)
		}
	}
	d.described = make([]*wire.Terrain, len(d.table))
	for tile := range d.described {
		d.described[tile] = d.table.describe(Tile(tile))
	}
	d.chart = wire.NewChart(d.Width, d.Height).WithTerrain(known, func(p wire.Point) *wire.Terrain { return d.described[d.cell(p).tile] })
	return &d.Map
}

// buried reports whether a tile and all its neighbours block both steps and sight.
func (m *Map) buried(p wire.Point) bool {
	for q := range Around(p, 1).Tiles {
		if kind := m.At(q); !kind.BlocksSteps || !kind.BlocksSight {
			return false
		}
	}
	return true
}
