package bot

import "example.com/undercroft/game/wire"

// pathfinder searches a chart outward from one tile. It keeps its memory between searches.
type pathfinder struct {
	width int
	steps []int32 // one more than the steps to each tile; zero if not reached
	queue []visit
}

// visit is a tile that a search has come to. Slow ground goes to the back of the
// queue once for each further step that it costs.
type visit struct {
	at     wire.Point
	waited int32
}

func stepCost(chart *wire.Chart, p wire.Point) int32 { return int32(chart.TerrainAt(p).StepCost) }

// from yields the tiles that can be reached, nearest first, with the steps to
// each. Crossing slow ground counts as several. open says whether one may stand
// on a walkable tile until the given step is over.
func (pf *pathfinder) from(chart *wire.Chart, start wire.Point, open func(p wire.Point, step int) bool) func(func(wire.Point, int) bool) {
	return func(yield func(wire.Point, int) bool) {
		if size := chart.Width * chart.Height; len(pf.steps) != size {
			pf.steps = make([]int32, size)
		}
		clear(pf.steps)
		pf.width, pf.queue = chart.Width, append(pf.queue[:0], visit{at: start})
		*pf.at(start) = 1
		for i := 0; i < len(pf.queue); i++ {
			p, waited := pf.queue[i].at, pf.queue[i].waited
			next := *pf.at(p) + waited
			if waited == 0 && !yield(p, int(next-1)) {
				return
			}
			if p != start && waited+1 < stepCost(chart, p) {
				pf.queue = append(pf.queue, visit{p, waited + 1})
				continue
			}
			for _, dir := range wire.Dirs() {
				if q := p.Step(dir); chart.At(q).Walkable() && *pf.at(q) == 0 && open(q, int(next+stepCost(chart, q)-1)) {
					*pf.at(q) = next + 1
					pf.queue = append(pf.queue, visit{at: q})
				}
			}
		}
	}
}

// first is the first step on the way to a tile that the last search yielded.
func (pf *pathfinder) first(chart *wire.Chart, to wire.Point) wire.Point {
	for *pf.at(to) > 2 {
		for _, dir := range wire.Dirs() {
			if q := to.Step(dir); chart.At(q).Walkable() && *pf.at(q) > 1 && *pf.at(q)+stepCost(chart, q) == *pf.at(to) {
				to = q
				break
			}
		}
	}
	return to
}

func (pf *pathfinder) at(p wire.Point) *int32 { return &pf.steps[p.Y*pf.width+p.X] }
