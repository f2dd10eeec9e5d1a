package narrate

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// afield is a calm view with some terrain two tiles east of where the player began, and
// the player some steps east.
func afield(terrain *wire.Terrain, steps int) *wire.View {
	view := sample.Calm()
	view.Chart = view.Chart.WithTerrain([]wire.Point{view.Self.At.Add(wire.Point{X: 2})}, func(wire.Point) *wire.Terrain { return terrain })
	view.Self.At.X += steps
	view.Sight = sample.SightFrom(view.Chart, view.Self.At)
	return view
}

func TestAHazardIsNamedInSightAStepAwayAndUnderfoot(t *testing.T) {
	fire := &wire.Terrain{ID: "fire", Name: "fire", About: "It burns.", Glyph: '^', Sign: wire.Floor, StepCost: 1, Harmful: true}
	hear := listen(t)
	hear(sample.Calm())
	for steps, want := range []string{"Fire, 2 east, harmful", "Fire is one step east.", "Underfoot: Fire"} {
		if got := hear(afield(fire, steps)); !strings.Contains(got, want) {
			t.Errorf("after %d steps: %q, want %q", steps, got, want)
		}
		if got := hear(afield(fire, steps)); got != "" {
			t.Errorf("standing still after %d steps: %q", steps, got)
		}
	}
}

func TestAPitIsAHazardAndAPuddleIsNot(t *testing.T) {
	for terrain, want := range map[*wire.Terrain]string{
		{ID: "pit", Name: "深い穴", Glyph: '`', Sign: wire.Wall, Pit: true}:                   "深い穴, 2 east\r\n",
		{ID: "puddle", Name: "a puddle", About: "It soaks.", Glyph: '~', Sign: wire.Floor}: "",
	} {
		hear := listen(t)
		hear(sample.Calm())
		if got := hear(afield(terrain, 0)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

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

func TestAWholeWordWinsOverANearerNameThatOnlyContainsIt(t *testing.T) {
	view := afield(&wire.Terrain{ID: "air", Name: "good air", About: "Breathe.", Glyph: ',', Sign: wire.Floor, StepCost: 1}, 0)
	view.Actors = []wire.Actor{{Name: "airman", At: view.Self.At.Step(wire.East)}}
	for typed, want := range map[string]string{"AIR": "good air", "good air": "good air", "ai": "airman", "water": ""} {
		if thing, _ := findNamed(view, typed); thing.name != want {
			t.Errorf("%q means %q, want %q", typed, thing.name, want)
		}
	}
}
