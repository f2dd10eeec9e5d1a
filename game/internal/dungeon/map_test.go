package dungeon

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
	if m.Up != (wire.Point{X: 1, Y: 1}) || m.Down != (wire.Point{X: 4, Y: 1}) || m.RoomAt(m.Down) != 0 {
		t.Errorf("the stairs are at %v and %v, in room %d", m.Up, m.Down, m.RoomAt(m.Down))
	}
	for _, rock := range []wire.Point{{X: 7, Y: 1}, {X: 7, Y: 3}, {X: -1}, {Y: 4}} {
		if m.At(rock) != wire.Wall || m.Chart().At(rock) != wire.Unknown {
			t.Errorf("%v is %q, charted as %q", rock, m.At(rock), m.Chart().At(rock))
		}
	}
}
