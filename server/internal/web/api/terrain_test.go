package api

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAMapHasTheTerrainBesideItsSigns(t *testing.T) {
	mud := &wire.Terrain{ID: "mud", Name: "mud", Glyph: '~', Sign: wire.Floor, StepCost: 2}
	row := []*wire.Terrain{wire.Wall.Terrain(), mud, mud, wire.Floor.Terrain(), mud}
	at := func(p wire.Point) *wire.Terrain { return row[p.X] }
	first := wire.NewChart(5, 1).WithTerrain([]wire.Point{{}, {X: 1}, {X: 2}, {X: 3}}, at)
	var f feed
	for _, step := range []struct {
		chart *wire.Chart
		want  string
	}{
		{first, `"runs":[{"x":0,"y":0,"tiles":"#"},{"x":1,"y":0,"tiles":"..","terrain":"mud"},{"x":3,"y":0,"tiles":"."}],` +
			`"exits":[],"legend":[{"id":"mud","name":"mud","about":"","glyph":"~","blocks_sight":false,"step_cost":2}]}`},
		{first.WithTerrain([]wire.Point{{X: 4}}, at), `"runs":[{"x":4,"y":0,"tiles":".","terrain":"mud"}],"exits":[]}`},
	} {
		v := wire.View{Self: wire.Self{Sheet: &wire.Sheet{}}}
		if err := json.Unmarshal(marshal(step.chart), &v.Chart); err != nil { // as between the nodes of a cluster
			t.Fatal(err)
		}
		if got := string(marshal(f.messages(&v)[0])); !strings.HasSuffix(got, step.want) {
			t.Errorf("got %s, want it to end in %s", got, step.want)
		}
	}
}
