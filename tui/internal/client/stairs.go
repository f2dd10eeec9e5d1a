package client

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// stairFinder remembers where the stairs down are.
type stairFinder struct {
	searched *wire.Chart
	at       wire.Point
	known    bool
}

// on searches a chart only if it is new and lacks the stairs where they were.
func (f *stairFinder) on(chart *wire.Chart) (at wire.Point, known bool) {
	if chart != f.searched {
		f.searched = chart
		if !f.known || chart.At(f.at) != wire.StairsDown {
			f.at, f.known = findStairs(chart)
		}
	}
	return f.at, f.known
}

// StairsDown is where the stairs down are, if the player knows.
func (s *State) StairsDown() (at wire.Point, known bool) { return s.stairs.on(s.View.Chart) }

func findStairs(chart *wire.Chart) (wire.Point, bool) {
	across := (chart.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for n, chunk := range chart.Chunks {
		if chunk == nil {
			continue
		}
		if i := slices.Index(chunk[:], wire.StairsDown); i >= 0 {
			return wire.Point{
				X: n%across*wire.ChunkSide + i%wire.ChunkSide,
				Y: n/across*wire.ChunkSide + i/wire.ChunkSide,
			}, true
		}
	}
	return wire.Point{}, false
}

// SeesStairs reports whether the stairs down are in sight.
func (s *State) SeesStairs() bool {
	at, known := s.StairsDown()
	return known && s.View.Sight.Has(at)
}
