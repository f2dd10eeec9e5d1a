package content

import (
	"testing"

	"example.com/undercroft/game/internal/rules/telegraph"
)

func TestEqualAreasAreSearchedOnce(t *testing.T) {
	known := escapes{}
	for angle := 100; angle < 104; angle++ { // which all take in the same tiles
		shape := telegraph.Shape{Kind: telegraph.Cone, Radius: 2, Angle: angle}
		for arena := 11; arena <= 31; arena++ {
			got, _ := known.from(shape.Footprint(), false, arena)
			if want, _ := shape.Escape(false, arena); got != want {
				t.Errorf("angle %d in an arena of %d: %d steps, want %d", angle, arena, got, want)
			}
		}
	}
	if len(known) != 1 {
		t.Errorf("%d searches were made", len(known))
	}
}
