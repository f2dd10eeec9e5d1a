package bot

import "example.com/undercroft/game/wire"

// ways searches a chart outward from one tile. It keeps its memory between searches.
type ways struct {
	width int
	steps []int32 // one more than the steps to each tile; zero if not reached
	queue []wire.Point
}

// from yields the tiles that can be reached, nearest first, with the steps to
// each. open says whether a walkable tile may be entered as the given step.
func (w *ways) from(chart *wire.Chart, start wire.Point, open func(p wire.Point, step int) bool) func(func(wire.Point, int) bool) {
	return func(yield func(wire.Point, int) bool) {
		if size := chart.Width * chart.Height; len(w.steps) != size {
			w.steps = make([]int32, size)
		}
		clear(w.steps)
		w.width, w.queue = chart.Width, append(w.queue[:0], start)
		*w.at(start) = 1
		for i := 0; i < len(w.queue); i++ {
			p := w.queue[i]
			next := *w.at(p)
			if !yield(p, int(next-1)) {
				return
			}
			for _, dir := range wire.Dirs() {
				if q := p.Step(dir); chart.At(q).Walkable() && *w.at(q) == 0 && open(q, int(next)) {
					*w.at(q) = next + 1
					w.queue = append(w.queue, q)
				}
			}
		}
	}
}

// first is the first step on the way to a tile that the last search yielded.
func (w *ways) first(chart *wire.Chart, to wire.Point) wire.Point {
	for *w.at(to) > 2 {
		for _, dir := range wire.Dirs() {
			if q := to.Step(dir); chart.At(q).Walkable() && *w.at(q) == *w.at(to)-1 {
				to = q
				break
			}
		}
	}
	return to
}

func (w *ways) at(p wire.Point) *int32 { return &w.steps[p.Y*w.width+p.X] }
