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
	Cost  func(wire.Point) int // how many paces a step onto a tile lasts
}

// place is a tile on which a runner could be.
type place struct {
	at    wire.Point
	delay int // further paces before they could leave it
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
	places, stepEnds := []place{{at: r.At}}, r.Start+r.Pace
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

// spread lets one pace go by, and adds the tiles that could be stepped onto in it.
func (r Runner) spread(places []place) []place {
	for i, from := range places {
		if from.delay > 0 {
			places[i].delay--
			continue
		}
		for _, dir := range wire.Dirs() {
			p := from.at.Step(dir)
			if !slices.ContainsFunc(places, func(known place) bool { return known.at == p }) && r.Open(p) {
				places = append(places, place{p, r.Cost(p) - 1})
			}
		}
	}
	return places
}

func (h Hazard) covers(p place) bool { return slices.Contains(h.Tiles, p.at) }

func clearOf(hazards []Hazard) func(place) bool {
	return func(p place) bool {
		return !slices.ContainsFunc(hazards, func(h Hazard) bool { return h.covers(p) })
	}
}
