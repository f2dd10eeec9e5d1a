package bot

import "example.com/undercroft/game/wire"

// pathfinder searches a chart outward from one tile. It keeps its memory between searches.
type pathfinder struct {
	width int
	steps []int32 // one more than the steps to each tile; zero if not reached
	queue []wire.Point
}

// from yields the tiles that can be reached, nearest first, with the steps to
// each. open says whether a walkable tile may be entered as the given step.
func (pf *pathfinder) from(chart *wire.Chart, start wire.Point, open func(p wire.Point, step int) bool) func(func(wire.Point, int) bool) {
	return func(yield func(wire.Point, int) bool) {
		if size := chart.Width * chart.Height; len(pf.steps) != size {
			pf.steps = make([]int32, size)
		}
		clear(pf.steps)
		pf.width, pf.queue = chart.Width, append(pf.queue[:0], start)
		*pf.at(start) = 1
		for i := 0; i < len(pf.queue); i++ {
			p := pf.queue[i]
			next := *pf.at(p)
			if !yield(p, int(next-1)) {
				return
			}
			for _, dir := range wire.Dirs() {
				if q := p.Step(dir); chart.At(q).Walkable() && *pf.at(q) == 0 && open(q, int(next)) {
					*pf.at(q) = next + 1
					pf.queue = append(pf.queue, q)
				}
			}
		}
	}
}

// first is the first step on the way to a tile that the last search yielded.
func (pf *pathfinder) first(chart *wire.Chart, to wire.Point) wire.Point {
	for *pf.at(to) > 2 {
		for _, dir := range wire.Dirs() {
			if q := to.Step(dir); chart.At(q).Walkable() && *pf.at(q) == *pf.at(to)-1 {
				to = q
				break
			}
		}
	}
	return to
}

func (pf *pathfinder) at(p wire.Point) *int32 { return &pf.steps[p.Y*pf.width+p.X] }
