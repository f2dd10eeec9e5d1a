package dungeon

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// FixtureSpots finds places for fixtures in the first room, along the walls if it
// can, and as far from the stairs, the doors and each other as they can be. No
// two touch, even at a corner, and none is before a door, so they shut off nothing.
func (m *Map) FixtureSpots(count int) (chosen []wire.Point) {
	room, avoid := m.Rooms[0], []wire.Point{m.Up}
	var spots []wire.Point
	for y := room.Min.Y - 1; y <= room.Max.Y+1; y++ {
		for x := room.Min.X - 1; x <= room.Max.X+1; x++ {
			if p := (wire.Point{X: x, Y: y}); m.At(p) == wire.Door {
				avoid = append(avoid, p)
			} else if room.Has(p) {
				spots = append(spots, p)
			}
		}
	}
	spots = slices.DeleteFunc(spots, func(p wire.Point) bool {
		return slices.ContainsFunc(avoid, func(q wire.Point) bool { return p.Steps(q) <= 1 })
	})
	merit := func(p wire.Point) int {
		least := wire.SightRadius << 8
		for _, q := range avoid {
			least = min(least, p.Range(q)<<8+p.Steps(q))
		}
		if p.X == room.Min.X || p.X == room.Max.X || p.Y == room.Min.Y || p.Y == room.Max.Y {
			return least + 1<<7
		}
		return least
	}
	for len(chosen) < count && len(spots) > 0 { // only a drawn map may run out: a generated first room has room for all
		at := slices.MaxFunc(spots, func(a, b wire.Point) int { return merit(a) - merit(b) })
		avoid, spots = append(avoid, at), slices.DeleteFunc(spots, func(p wire.Point) bool { return p.Range(at) <= 1 })
		chosen = append(chosen, at)
	}
	return chosen
}
