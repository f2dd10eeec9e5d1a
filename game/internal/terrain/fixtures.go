package terrain

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// FixtureSpots finds places for fixtures in the entrance, along its edge if it
// can, and as far from the exits, the ways in and each other as they can be. No
// two touch, even at a corner, and there is a way round each, so they shut off
// nothing. It returns fewer than count if no more fit.
func (m *Map) FixtureSpots(count int) (chosen []wire.Point) {
	if count == 0 {
		return nil
	}
	var avoid, spots []wire.Point
	taken := map[wire.Point]bool{}
	for _, placed := range m.Placements {
		if m.Entrance.Bounds.Grown(wire.SightRadius).Has(placed.At) {
			avoid, taken[placed.At] = append(avoid, placed.At), true
		}
	}
	safe := func(p wire.Point) bool { return m.At(p).Safe() && !taken[p] }
	for p := range m.Entrance.Bounds.Grown(1).Tiles {
		switch {
		case m.Entrance.Has(p) && m.Roomy(p):
			spots = append(spots, p)
		case m.Walkable(p) && (m.Entrance.Has(p) || besideAny(p, m.Entrance.Has)):
			avoid = append(avoid, p)
		}
	}
	spots = slices.DeleteFunc(spots, func(p wire.Point) bool {
		return !CanBeSkirted(p, safe) || !safe(p) || slices.ContainsFunc(avoid, func(q wire.Point) bool { return p.Steps(q) <= 1 })
	})
	outside := func(p wire.Point) bool { return !m.Entrance.Has(p) }
	merit := func(p wire.Point) int {
		least := wire.SightRadius << 8
		for _, q := range avoid {
			least = min(least, p.Range(q)<<8+p.Steps(q))
		}
		if besideAny(p, outside) {
			return least + 1<<7
		}
		return least
	}
	for len(chosen) < count && len(spots) > 0 {
		at := slices.MaxFunc(spots, func(a, b wire.Point) int { return merit(a) - merit(b) })
		avoid, spots = append(avoid, at), slices.DeleteFunc(spots, func(p wire.Point) bool { return p.Range(at) <= 1 })
		chosen = append(chosen, at)
	}
	return chosen
}

// besideAny reports whether some tile one step from p meets a condition.
func besideAny(p wire.Point, meets func(wire.Point) bool) bool {
	dirs := wire.Dirs()
	return slices.ContainsFunc(dirs[:], func(dir wire.Dir) bool { return meets(p.Step(dir)) })
}

// CanBeSkirted reports whether all the ways onto p are joined by the open tiles that touch it.
func CanBeSkirted(p wire.Point, open func(wire.Point) bool) bool {
	dirs, ways, joins := wire.Dirs(), 0, 0
	for i, dir := range dirs {
		if !open(p.Step(dir)) {
			continue
		}
		ways++
		if next := p.Step(dirs[(i+1)%len(dirs)]); open(next) && open(next.Step(dir)) {
			joins++
		}
	}
	return ways-joins <= 1
}
