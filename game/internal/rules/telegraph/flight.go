package telegraph

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// maxDelay is the most by which a telegraph waits for someone to get out of it.
const maxDelay = 3 * wire.Second

// Hazard is an area on the ground, and when it will be hit.
type Hazard struct {
	Tiles []wire.Point
	Land  wire.Tick
}

// Runner is someone who has to get out of the way, as they stand.
type Runner struct {
	At    wire.Point
	Start wire.Tick // when they can set off, having reacted and being no longer held
	Pace  wire.Tick // of one step
	Open  func(wire.Point) bool
}

// FairLanding is the first moment, from next.Land on, at which next can land
// without forcing a hit on the runner, who must mind the pending hazards too.
// It is false if no short delay will do, as in a dead end.
func (r Runner) FairLanding(next Hazard, pending []Hazard) (wire.Tick, bool) {
	unavoidable := r.hits(pending)
	all := append(slices.Clone(pending), next)
	for land := next.Land; land <= next.Land+maxDelay; land++ {
		all[len(pending)].Land = land
		if r.hits(all) <= unavoidable {
			return land, true
		}
	}
	return 0, false
}

// hits counts the hazards that the runner cannot avoid. It follows all the
// tiles on which they could be, step by step, and strikes out those that are hit.
func (r Runner) hits(hazards []Hazard) (hits int) {
	hazards = slices.Clone(hazards)
	slices.SortStableFunc(hazards, func(a, b Hazard) int { return int(a.Land - b.Land) })
	places, stepEnds := []wire.Point{r.At}, r.Start+r.Pace
	for len(hazards) > 0 && !slices.ContainsFunc(places, clearOf(hazards)) {
		if stepEnds <= hazards[0].Land {
			places, stepEnds = r.spread(places), stepEnds+r.Pace
			continue
		}
		if slices.ContainsFunc(places, clearOf(hazards[:1])) {
			places = slices.DeleteFunc(places, hazards[0].covers)
		} else {
			hits++
		}
		hazards = hazards[1:]
	}
	return hits
}

// spread adds the tiles that are one step from any of the places.
func (r Runner) spread(places []wire.Point) []wire.Point {
	for _, from := range places {
		for _, dir := range wire.Dirs() {
			if p := from.Step(dir); !slices.Contains(places, p) && r.Open(p) {
				places = append(places, p)
			}
		}
	}
	return places
}

func (h Hazard) covers(p wire.Point) bool { return slices.Contains(h.Tiles, p) }

func clearOf(hazards []Hazard) func(wire.Point) bool {
	return func(p wire.Point) bool {
		return !slices.ContainsFunc(hazards, func(h Hazard) bool { return h.covers(p) })
	}
}
