package telegraph

import (
	"testing"

	"example.com/undercroft/game/wire"
)

// stretch is the tiles of a corridor from one place to another.
func stretch(from, to int, land wire.Tick) Hazard {
	h := Hazard{Land: land}
	for x := from; x <= to; x++ {
		h.Tiles = append(h.Tiles, wire.Point{X: x})
	}
	return h
}

func TestAnAreaLandsOnlyOnceItCanHaveBeenEscaped(t *testing.T) {
	runner := Runner{Start: 10, Pace: 3, Open: func(p wire.Point) bool { return p.Y == 0 && 0 <= p.X && p.X < 12 }}
	runner.Cost = func(wire.Point) int { return 1 }
	for name, c := range map[string]struct {
		next    Hazard
		pending []Hazard
		want    wire.Tick // zero for never
	}{
		"time enough":                     {stretch(0, 1, 20), nil, 20},
		"a long walk":                     {stretch(0, 6, 20), nil, 31},
		"elsewhere":                       {stretch(3, 6, 1), nil, 1},
		"a dead end":                      {stretch(0, 11, 20), nil, 0},
		"the way out is about to be hit":  {stretch(0, 1, 20), []Hazard{stretch(2, 11, 20)}, 22},
		"it covers the way out of one":    {stretch(2, 5, 20), []Hazard{stretch(0, 1, 20)}, 22},
		"another has caught them already": {stretch(0, 1, 20), []Hazard{stretch(0, 0, 5)}, 20},
	} {
		if got, _ := runner.FairLanding(c.next, c.pending); got != c.want {
			t.Errorf("%s: it lands at %d, want %d", name, got, c.want)
		}
	}
}
