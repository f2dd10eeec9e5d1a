package terrain

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// nearReach is how many tiles each way Near looks.
const nearReach = 20

// Paths finds the quickest ways on one map. It is for one goroutine.
//
// The search is breadth first, and our own because gruid's cannot stop at the
// first tile that meets a condition. A slow tile goes to the back of the queue
// once for each further step that it costs.
type Paths struct {
	m       *Map
	gait    *Gait      // of whoever the search is for
	bySteps bool       // slow ground counts like any other
	entered []wire.Dir // for each tile of the window, the step that reached it; all NoDir between searches
	queue   []visit
	way     []wire.Point
}

// visit is a tile that a search has come to.
type visit struct {
	at    wire.Point
	delay int // rounds until the step onto it is over
}

// NewPaths returns a path finder for m.
func NewPaths(m *Map) *Paths { return &Paths{m: m} }

// Near returns a quickest four-way path to the nearest goal tile. The path
// leaves out from, so it is empty if from is a goal. It goes over walkable tiles
// for which open is true, its last tile included; a nil open allows them all.
// Near looks 20 tiles each way, whatever the size of the map. The path is valid
// until the next search.
func (ps *Paths) Near(from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	return ps.search(Around(from, nearReach), from, goal, open)
}

// NearFor is Near for a body that may swim or fly.
func (ps *Paths) NearFor(gait *Gait, from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	ps.gait = gait
	defer func() { ps.gait = nil }()
	return ps.Near(from, goal, open)
}

// Far is Near over the whole map.
func (ps *Paths) Far(from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	return ps.search(ps.m.Bounds(), from, goal, open)
}

// FarFor is Far for a body that may swim or fly.
func (ps *Paths) FarFor(gait *Gait, from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
	ps.gait = gait
	defer func() { ps.gait = nil }()
	return ps.Far(from, goal, open)
}

// search asks goal about each tile once, nearest first.
func (ps *Paths) search(window Rect, from wire.Point, goal, open func(wire.Point) bool) ([]wire.Point, bool) {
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
	ps.queue = append(ps.queue[:0], visit{at: from})
	defer func() {
		for _, v := range ps.queue {
			*entered(v.at) = wire.NoDir
		}
	}()
	arrives := func(v visit) bool {
		ps.queue = append(ps.queue, v)
		return v.delay == 0 && goal(v.at)
	}
	wayTo := func(p wire.Point) []wire.Point {
		ps.way = ps.way[:0]
		for ; p != from; p = p.Sub(entered(p).Delta()) {
			ps.way = append(ps.way, p)
		}
		slices.Reverse(ps.way)
		return ps.way
	}

	for i := 0; i < len(ps.queue); i++ {
		v := ps.queue[i]
		if v.delay > 0 {
			if arrives(visit{v.at, v.delay - 1}) {
				return wayTo(v.at), true
			}
			continue
		}
		for _, dir := range wire.Dirs() {
			p := v.at.Step(dir)
			if p == from || !window.Has(p) || *entered(p) != wire.NoDir || !ps.gait.Passes(ps.m.At(p)) || open != nil && !open(p) {
				continue
			}
			*entered(p) = dir
			if arrives(visit{p, ps.delay(p)}) {
				return wayTo(p), true
			}
		}
	}
	return nil, false
}

func (ps *Paths) delay(p wire.Point) int {
	if ps.bySteps {
		return 0
	}
	return ps.gait.StepCost(ps.m.At(p)) - 1
}
