package dungeon

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// nearReach is how many tiles each way Near looks.
const nearReach = 20

// Paths finds shortest ways on one map. It is for one goroutine.
//
// The search is breadth first, and our own because gruid's cannot stop at the
// first tile that meets a condition.
type Paths struct {
	m       *Map
	entered []wire.Dir // for each tile of the window, the step that reached it; all NoDir between searches
	queue   []wire.Point
	way     []wire.Point
}

// NewPaths returns a path finder for m.
func NewPaths(m *Map) *Paths { return &Paths{m: m} }

// Near returns a shortest four-way path to the nearest goal tile. The path
// leaves out from, so it is empty if from is a goal. It goes over walkable tiles
// for which open is true, its last tile included; a nil open allows them all.
// Near looks 20 tiles each way, whatever the size of the map. The path is valid
// until the next search.
func (ps *Paths) Near(from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	return ps.search(Room{from, from}.grown(nearReach), from, goal, open)
}

// Far is Near over the whole map.
func (ps *Paths) Far(from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	return ps.search(ps.m.bounds(), from, goal, open)
}

// search asks goal about each tile once, nearest first.
func (ps *Paths) search(window Room, from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	if !ps.m.has(from) {
		return nil, false
	}
	if goal(from) {
		return nil, true
	}
	width, height := window.Max.X-window.Min.X+1, window.Max.Y-window.Min.Y+1
	if len(ps.entered) < width*height {
		ps.entered = make([]wire.Dir, width*height)
	}
	entered := func(p wire.Point) *wire.Dir { return &ps.entered[(p.Y-window.Min.Y)*width+p.X-window.Min.X] }
	ps.queue = append(ps.queue[:0], from)
	defer func() {
		for _, p := range ps.queue {
			*entered(p) = wire.NoDir
		}
	}()

	for i := 0; i < len(ps.queue); i++ {
		for _, dir := range wire.Dirs() {
			p := ps.queue[i].Step(dir)
			if p == from || !window.Has(p) || *entered(p) != wire.NoDir || !ps.m.At(p).Walkable() || open != nil && !open(p) {
				continue
			}
			*entered(p) = dir
			ps.queue = append(ps.queue, p)
			if goal(p) {
				for ps.way = ps.way[:0]; p != from; p = p.Sub(entered(p).Delta()) {
					ps.way = append(ps.way, p)
				}
				slices.Reverse(ps.way)
				return ps.way, true
			}
		}
	}
	return nil, false
}
