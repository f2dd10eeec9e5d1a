package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestABotLearnsWhereAVitalThatRunsDownRefillsAndTurnsBackInTime(t *testing.T) {
	pocket := &wire.Terrain{ID: "pocket", Sign: wire.Floor, StepCost: 1}
	for left, want := range map[int]wire.Dir{30: wire.East, 8: wire.West} {
		b := New(Config{})
		show := func(x, air int) {
			v := draw(`
				############
				#....@....>#
				############`)
			v.Chart = v.Chart.WithTerrain([]wire.Point{{X: 1, Y: 1}}, func(wire.Point) *wire.Terrain { return pocket })
			v.Self.At.X, v.Self.Vitals = x, []wire.Vital{{Name: "Air", Value: air, Max: 40}}
			b.Observe(wire.Update{View: v})
		}
		show(1, 30)
		show(1, 40)
		for _, air := range []int{39, 38, 37, 33} { // the last is spent, and says nothing of the rate
			show(5, air)
		}
		for air := 32; air >= left; air-- {
			show(5, air)
		}
		if got, _ := next(t, b); got != move(want) {
			t.Errorf("with %d left it does %+v, %s", left, got, b.Doing())
		}
	}
}
