package bot

import (
	"iter"
	"slices"

	"example.com/undercroft/game/wire"
)

// closed is the toll of a tile that may not be stepped on.
const closed = -1

// stop is a tile that a search has come to.
type stop struct {
	at    wire.Point
	steps int       // from the start
	from  wire.Tick // when one would step onto it
	until wire.Tick // and could step off again
	cost  int       // the ticks that the way takes, and its tolls
}

// toll is what it costs to come to a stop, besides the time, or else closed.
type toll func(stop) int

// pathfinder searches a chart outward from one tile. It keeps its memory between searches.
type pathfinder struct {
	width  int
	search uint32
	tiles  []searched
	queue  []stop // a heap, by cost
}

type searched struct {
	search uint32 // the last that came to it
	by     wire.Dir
	cost   int32
}

// from yields the tiles that can be reached from where a bot will be, the cheapest first.
func (pf *pathfinder) from(s *senses, toll toll) iter.Seq[stop] {
	return func(yield func(stop) bool) {
		chart := s.view.Chart
		pf.begin(chart)
		pf.push(stop{at: s.at, from: s.now, until: max(s.soon(), s.stepAt)}, wire.NoDir)
		for len(pf.queue) > 0 {
			here := pf.pop()
			if here.cost > int(pf.tile(here.at).cost) {
				continue
			}
			if !yield(here) {
				return
			}
			for _, dir := range wire.Dirs() {
				to := here.at.Step(dir)
				if !chart.At(to).Walkable() || pf.beaten(to, here.cost) {
					continue
				}
				length := s.pace * s.stepCost(to)
				next := stop{at: to, steps: here.steps + 1, from: here.until, until: here.until + length, cost: here.cost + int(length)}
				extra := toll(next)
				next.cost += extra
				if extra != closed && !pf.beaten(to, next.cost) {
					pf.push(next, dir)
				}
			}
		}
	}
}

// way is the tiles that lead to one that the last search yielded, ending with it.
func (pf *pathfinder) way(to wire.Point) (tiles []wire.Point) {
	for ; pf.tile(to).by != wire.NoDir; to = to.Sub(pf.tile(to).by.Delta()) {
		tiles = append(tiles, to)
	}
	slices.Reverse(tiles)
	return tiles
}

func (pf *pathfinder) begin(chart *wire.Chart) {
	if size := chart.Width * chart.Height; len(pf.tiles) < size {
		pf.tiles = make([]searched, size)
	}
	pf.width, pf.search, pf.queue = chart.Width, pf.search+1, pf.queue[:0]
}

func (pf *pathfinder) tile(p wire.Point) *searched { return &pf.tiles[p.Y*pf.width+p.X] }

// beaten reports whether this search has a way to a tile that costs no more.
func (pf *pathfinder) beaten(p wire.Point, cost int) bool {
	t := pf.tile(p)
	return t.search == pf.search && int(t.cost) <= cost
}

// push and pop are written out because container/heap would allocate for each stop.
func (pf *pathfinder) push(s stop, by wire.Dir) {
	*pf.tile(s.at) = searched{pf.search, by, int32(s.cost)}
	pf.queue = append(pf.queue, s)
	q := pf.queue
	for i := len(q) - 1; i > 0 && q[i].cost < q[(i-1)/2].cost; i = (i - 1) / 2 {
		q[i], q[(i-1)/2] = q[(i-1)/2], q[i]
	}
}

func (pf *pathfinder) pop() stop {
	q, last := pf.queue, len(pf.queue)-1
	top := q[0]
	q[0], pf.queue = q[last], q[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q[child+1].cost < q[child].cost {
			child++
		}
		if q[i].cost <= q[child].cost {
			break
		}
		q[i], q[child] = q[child], q[i]
	}
	return top
}
