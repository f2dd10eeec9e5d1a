package api

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestTheMapSheetAndLoreAreSentOnlyWhenTheyChange(t *testing.T) {
	var f feed
	v := wire.View{Chart: wire.NewChart(40, 40), Self: wire.Self{Sheet: &wire.Sheet{}}}
	floor := func(wire.Point) wire.Tile { return wire.Floor }
	for _, step := range []struct {
		what   string
		change func()
		want   string
	}{
		{"arriving", func() {}, "map sheet view"},
		{"time passing", func() { v.Now++ }, "view"},
		{"a new tile", func() { v.Chart = v.Chart.With([]wire.Point{{X: 35, Y: 2}}, floor) }, "map view"},
		{"the same tile", func() { v.Chart = v.Chart.With([]wire.Point{{X: 35, Y: 2}}, floor) }, "view"},
		{"gold", func() { v.Self.Sheet = &wire.Sheet{Gold: 1} }, "sheet view"},
		{"an equal sheet", func() { v.Self.Sheet = &wire.Sheet{Gold: 1} }, "view"},
		{"two rats", func() { v.Actors = []wire.Actor{{Name: "rat", Lore: &wire.Lore{}}, {Name: "rat", Lore: &wire.Lore{}}} }, "lore view"},
		{"the stairs", func() { v.Zone.Depth++ }, "map lore view"},
		{"a restart", func() { v.Incarnation++ }, "map lore view"},
	} {
		step.change()
		if got := strings.Join(each(f.messages(&v), message.kind), " "); got != step.want {
			t.Errorf("%s sent %q, want %q", step.what, got, step.want)
		}
	}
}

func TestRunsRebuildTheChart(t *testing.T) {
	const width, height = 70, 45
	dice, chart := rand.New(rand.NewPCG(1, 2)), wire.NewChart(width, height)
	var known [height][width]byte
	for range 50 {
		learned := make([]wire.Point, 200)
		for i := range learned {
			learned[i] = wire.Point{X: dice.IntN(width), Y: dice.IntN(height)}
		}
		next := chart.With(learned, func(wire.Point) wire.Tile { return wire.Tile("#.+<>"[dice.IntN(5)]) })
		for _, r := range changes(chart, next) {
			copy(known[r.Y][r.X:], r.Tiles)
		}
		chart = next
	}
	for y, row := range known {
		for x, tile := range row {
			if want := chart.At(wire.Point{X: x, Y: y}); tile != byte(want) {
				t.Fatalf("(%d,%d) is %q, want %q", x, y, tile, want)
			}
		}
	}
}

func TestTimesAreInMilliseconds(t *testing.T) {
	a := actorOf(wire.Actor{Step: wire.Step{From: wire.Point{X: 1, Y: 2}, Start: wire.Second, Length: 3}})
	if got, want := string(marshal(a.Step)), `{"from":{"x":1,"y":2},"start":1000,"duration":150}`; got != want {
		t.Errorf("a step is %s, want %s", got, want)
	}
	warning := telegraphOf(wire.Telegraph{Start: wire.Second, Land: 3 * wire.Second})
	if warning.span != (span{Start: 1000, Duration: 2000}) {
		t.Errorf("a telegraph lasts %+v", warning.span)
	}
}
