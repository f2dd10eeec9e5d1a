package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestABotDodgesRoundSlowGround(t *testing.T) {
	mud := &wire.Terrain{Name: "mud", Glyph: '~', Sign: wire.Floor, StepCost: 8}
	for x, want := range map[int]wire.Dir{2: wire.East, 4: wire.West} {
		v := draw(`
			#######
			#.!*!.#
			#######`)
		v.Chart = v.Chart.WithTerrain([]wire.Point{{X: x, Y: 1}}, func(wire.Point) *wire.Terrain { return mud })
		if got, _ := next(t, shown(Config{}, v)); got != move(want) {
			t.Errorf("with mud in column %d it does %+v", x, got)
		}
	}
}
