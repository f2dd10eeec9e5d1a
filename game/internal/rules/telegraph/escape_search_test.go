package telegraph

import (
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/wire"
)

// escapeByTrying puts the body on every tile of every placing, with no short cut.
func escapeByTrying(f Footprint, centred bool, arena int) (steps int, ok bool) {
	for _, across := range spans(arena, f.margin) {
		for _, down := range spans(arena, f.margin) {
			for i := range window * window {
				g, body := f.between(across, down), wire.Point{X: i % window, Y: i / window}
				if centred && body != middle || (g.inside[body.Y]|g.safe[body.Y])>>body.X&1 == 0 {
					continue
				}
				g.remove(body)
				most, ok := g.walkOut()
				if !ok {
					return 0, false
				}
				steps = max(steps, most)
			}
		}
	}
	return steps, true
}

func TestEscapeSkipsOnlyWhatCannotBeTheWorst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length, angle := rapid.IntRange(0, 7), rapid.IntRange(1, 360)
		shape := Shape{
			Kind:   Kind(rapid.SampledFrom(Kind("").Words()).Draw(t, "kind")),
			Radius: length.Draw(t, "radius"), Inner: length.Draw(t, "inner"), Length: length.Draw(t, "length"), Half: length.Draw(t, "half"),
			Angle: angle.Draw(t, "angle"), Gap: angle.Draw(t, "gap"),
		}
		centred, arena := rapid.Bool().Draw(t, "centred"), rapid.SampledFrom([]int{0, 11, 12, 14, 17, 31}).Draw(t, "arena")
		got, gotOK := shape.Escape(centred, arena)
		want, wantOK := escapeByTrying(shape.Footprint(), centred, arena)
		if got != want || gotOK != wantOK {
			t.Fatalf("%d steps, %v; want %d, %v", got, gotOK, want, wantOK)
		}
	})
}
