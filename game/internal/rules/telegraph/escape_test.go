package telegraph

import "testing"

func TestEscapeIsTheLongestWalkOut(t *testing.T) {
	const trapped = -1
	for _, c := range []struct {
		why     string
		shape   Shape
		centred bool
		arena   int
		want    int
	}{
		{"one step aside", Shape{Kind: Rectangle, Length: 7}, true, 0, 1},
		{"nobody stands on the caster", Shape{Kind: Circle, Radius: 1}, true, 0, 1},
		{"a target stands in the middle", Shape{Kind: Circle, Radius: 1}, false, 0, 2},
		{"the caster's tile is no way out", Shape{Kind: Ring, Inner: 0, Radius: 3}, true, 0, 3},
		{"a ring's hole is", Shape{Kind: Ring, Inner: 1, Radius: 3}, true, 0, 1},
		{"out of a corner", Shape{Kind: Circle, Radius: 1}, true, 11, 3},
		{"walls take nothing from a thin cross", Shape{Kind: Cross, Length: 7}, true, 11, 1},
		{"the whole arena", Shape{Kind: Square, Radius: 5}, true, 11, trapped},
	} {
		got, ok := c.shape.Escape(c.centred, c.arena)
		if !ok {
			got = trapped
		}
		if got != c.want {
			t.Errorf("%s: %d steps, want %d", c.why, got, c.want)
		}
	}
}
