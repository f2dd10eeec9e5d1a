package narrate

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAWayNamesTheTerrainOnIt(t *testing.T) {
	mud := &wire.Terrain{Name: "mud", Glyph: '~', Sign: wire.Floor, StepCost: 2}
	row := []*wire.Terrain{wire.Floor.Terrain(), wire.Floor.Terrain(), wire.Floor.Terrain(), mud, mud}
	chart := wire.NewChart(5, 1).WithTerrain([]wire.Point{{}, {X: 1}, {X: 2}, {X: 3}, {X: 4}}, func(p wire.Point) *wire.Terrain { return row[p.X] })
	for dir, want := range map[wire.Dir]string{wire.East: "3 east (mud at 2)", wire.West: "1 west"} {
		if got := wayInWords(chart, wire.Point{X: 1}, dir); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
