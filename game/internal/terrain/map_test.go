package terrain

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestADrawnMapChartsOnlyRockThatTouchesFloor(t *testing.T) {
	m := Parse(`
		########
		#<g+>###
		########
		###
	`)
	if got, want := m.String(), "######\n#<.+>#\n######\n\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if m.Up != (wire.Point{X: 1, Y: 1}) || m.Down != (wire.Point{X: 4, Y: 1}) || !m.Entrance.Has(m.Down) {
		t.Errorf("the stairs are at %v and %v", m.Up, m.Down)
	}
	for _, rock := range []wire.Point{{X: 7, Y: 1}, {X: 7, Y: 3}, {X: -1}, {Y: 4}} {
		if m.At(rock).ID != "wall" || m.Chart().At(rock) != wire.Unknown {
			t.Errorf("%v is %q, charted as %q", rock, m.At(rock).ID, m.Chart().At(rock))
		}
	}
}
