package telegraph

import "example.com/undercroft/game/wire"

// Line is the tiles from beside one place, straight through another, up to some
// length. It takes diagonal steps, so tile i lies at range i+1.
func Line(from, through wire.Point, length int) (tiles []wire.Point) {
	way, span := through.Sub(from), from.Range(through)
	if span == 0 {
		return nil
	}
	along := func(whole, i int) int { // rounded to the nearest, the same in both directions
		part := (2*abs(whole)*i + span) / (2 * span)
		if whole < 0 {
			return -part
		}
		return part
	}
	for i := 1; i <= length; i++ {
		tiles = append(tiles, from.Add(wire.Point{X: along(way.X, i), Y: along(way.Y, i)}))
	}
	return tiles
}
