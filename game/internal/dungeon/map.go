// Package dungeon makes floors and answers questions about their terrain: what
// can be seen from a tile, and the way from one tile to another. It knows
// nothing of who stands where. The same plan and dice give the same floor on
// every machine.
package dungeon

import (
	"strings"

	"example.com/undercroft/game/wire"
)

// Room is a rectangle of floor. Its walls lie just outside it.
type Room struct {
	Min, Max wire.Point // both included
}

// Has reports whether p is on the room's floor.
func (r Room) Has(p wire.Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Centre is the middle tile, or the one above and left of the middle.
func (r Room) Centre() wire.Point {
	return wire.Point{X: (r.Min.X + r.Max.X) / 2, Y: (r.Min.Y + r.Max.Y) / 2}
}

func (r Room) grown(by int) Room {
	margin := wire.Point{X: by, Y: by}
	return Room{r.Min.Sub(margin), r.Max.Add(margin)}
}

func (r Room) overlaps(other Room) bool {
	return r.Min.X <= other.Max.X && other.Min.X <= r.Max.X && r.Min.Y <= other.Max.Y && other.Min.Y <= r.Max.Y
}

// tiles yields the room's floor, row by row.
func (r Room) tiles(yield func(wire.Point) bool) {
	for y := r.Min.Y; y <= r.Max.Y; y++ {
		for x := r.Min.X; x <= r.Max.X; x++ {
			if !yield(wire.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

// around is p and its eight neighbours.
func around(p wire.Point) Room { return Room{p, p}.grown(1) }

// Map is the terrain of one floor. It never changes, so zones may share it.
type Map struct {
	Width, Height int
	Rooms         []Room // the first holds Up
	Up, Down      wire.Point

	cells []cell // row by row
	chart *wire.Chart
}

type cell struct {
	tile wire.Tile
	room int16 // whose floor this is, or -1
}

// newMap returns solid rock with the given rooms hollowed out.
func newMap(width, height int, rooms []Room) *Map {
	m := &Map{Width: width, Height: height, Rooms: rooms, cells: make([]cell, width*height)}
	for i := range m.cells {
		m.cells[i] = cell{wire.Wall, -1}
	}
	for i, room := range rooms {
		for p := range room.tiles {
			*m.cell(p) = cell{wire.Floor, int16(i)}
		}
	}
	return m
}

// Parse reads a drawn map, as one room that covers it. Blank lines round the
// drawing and tabs before a row are ignored. A space is rock, and any character
// that is not a tile is floor, so that a drawing can mark places with letters.
func Parse(ascii string) *Map {
	rows := strings.Split(strings.Trim(ascii, "\n\t"), "\n")
	width := 0
	for y := range rows {
		rows[y] = strings.TrimLeft(rows[y], "\t")
		width = max(width, len(rows[y]))
	}
	whole := Room{Max: wire.Point{X: width - 1, Y: len(rows) - 1}}
	m := newMap(width, len(rows), []Room{whole})
	for p := range whole.tiles {
		tile := wire.Wall
		if row := rows[p.Y]; p.X < len(row) && row[p.X] != ' ' {
			tile = wire.Tile(row[p.X])
		}
		switch tile {
		case wire.StairsUp:
			m.Up = p
		case wire.StairsDown:
			m.Down = p
		case wire.Wall, wire.Door:
		default:
			tile = wire.Floor
		}
		m.cell(p).tile = tile
	}
	m.drawChart()
	return m
}

// At is the tile at p. All rock, and everything off the map, is Wall.
func (m *Map) At(p wire.Point) wire.Tile {
	if !m.has(p) {
		return wire.Wall
	}
	return m.cell(p).tile
}

// RoomAt is the index of the room whose floor has p, or -1. A door is in no room.
func (m *Map) RoomAt(p wire.Point) int {
	if !m.has(p) {
		return -1
	}
	return int(m.cell(p).room)
}

// Chart is the whole layout. Rock that touches no floor stays Unknown.
func (m *Map) Chart() *wire.Chart { return m.chart }

// String draws the chart, with spaces for what is Unknown.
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

func (m *Map) drawChart() {
	var known []wire.Point
	for p := range m.bounds().tiles {
		for q := range around(p).tiles {
			if m.At(q).Walkable() {
				known = append(known, p)
				break
			}
		}
	}
	m.chart = wire.NewChart(m.Width, m.Height).With(known, m.At)
}

func (m *Map) bounds() Room { return Room{Max: wire.Point{X: m.Width - 1, Y: m.Height - 1}} }

func (m *Map) has(p wire.Point) bool { return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) }

func (m *Map) cell(p wire.Point) *cell { return &m.cells[p.Y*m.Width+p.X] }
