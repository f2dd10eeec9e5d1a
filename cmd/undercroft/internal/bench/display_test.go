package bench

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestEachFloorsWallsAreToldFromItsGroundAndItsLoot(t *testing.T) {
	for tile, want := range map[string]bool{
		". ": true, "- ": true, ") ": true, "[ ": true, "xx": true, "::": true,
		"##": false, "))": false, "[[": false, ";;": false, "-4": false, "  ": false,
	} {
		d := display{screen: newScreen()}
		copy(d.row(1), tile)
		if got := d.isOpen(wire.Point{Y: 1}); got != want {
			t.Errorf("%q is open: %v", tile, got)
		}
	}
}
