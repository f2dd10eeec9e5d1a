package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

// inRun draws a view of a run, whose hunter is far off.
func inRun(picture string) *wire.View {
	v := draw(picture)
	v.Run = &wire.RunState{Floors: 6, HunterAt: v.Now + 300*wire.Second}
	return v
}

func stepTo(dir wire.Dir) wire.Intent { return wire.Intent{Kind: wire.Move, Dir: dir} }

const stairsAndUnknown = `
	#####
	#>@.
	#####`

func TestADelverExploresUntilTheHunterIsNear(t *testing.T) {
	for left, want := range map[wire.Tick]wire.Dir{300 * wire.Second: wire.East, leaveBefore: wire.West} {
		v := inRun(stairsAndUnknown)
		v.Run.HunterAt = v.Now + left
		if got, _ := next(t, shown(Config{}, v)); got != stepTo(want) {
			t.Errorf("with %v left: got %+v, want a step %v", left.Duration(), got, want)
		}
	}
}

func TestADelverRunsFromTheHunterAndLeavesItsLoot(t *testing.T) {
	v := inRun(`
		#######
		#>.@f$#
		#######`)
	v.Run.HunterAt, v.Actors[0].Lore = v.Now, &wire.Lore{Traits: []wire.Trait{wire.Hunts}}
	if got, _ := next(t, shown(Config{}, v)); got != stepTo(wire.West) {
		t.Errorf("got %+v", got)
	}
}

func TestADelverFightsAHunterThatBarsItsWay(t *testing.T) {
	v := inRun(`
		######
		#>.f@#
		######`)
	v.Run.HunterAt, v.Actors[0].Lore = v.Now, &wire.Lore{Traits: []wire.Trait{wire.Hunts}}
	b := shown(Config{}, v)
	next(t, b) // it walks into it
	if got, _ := next(t, b); got.Kind != wire.Cast {
		t.Errorf("got %+v", got)
	}
}

func TestAFountainIsKeptForDeepWoundsOrTheEndOfTheFloor(t *testing.T) {
	const unexplored, explored = "#####\n#&@.\n#####", "#####\n#&@>#\n#####"
	for _, c := range []struct {
		floor  string
		wounds int
		want   wire.Dir
	}{{unexplored, 5, wire.East}, {unexplored, 50, wire.West}, {explored, 5, wire.West}, {explored, 0, wire.East}} {
		v := inRun(c.floor)
		v.Self.Wounds, v.Actors[0].Lore = c.wounds, &wire.Lore{Purpose: wire.PurposeMend}
		if got, _ := next(t, shown(Config{}, v)); got != stepTo(c.want) {
			t.Errorf("with %d wounds on\n%s\ngot %+v, want a step %v", c.wounds, c.floor, got, c.want)
		}
	}
}

func TestDelversTakeEitherForkButLeaveARunThatIsWon(t *testing.T) {
	taken := func(ends bool) (main, side int) {
		for seed := range uint64(12) {
			v := inRun("#####\n#>@.#\n#####")
			v.Exits = []wire.Exit{{Way: wire.Down, Ends: ends}, {Way: wire.Down, Side: "fork", Found: true, At: wire.Point{X: 3, Y: 1}}}
			if got, _ := next(t, shown(Config{Seed: seed}, v)); got == stepTo(wire.West) {
				main++
			} else if got == stepTo(wire.East) {
				side++
			}
		}
		return main, side
	}
	if main, side := taken(false); main == 0 || side == 0 {
		t.Errorf("%d took the main stairs, and %d the others", main, side)
	}
	if main, side := taken(true); main != 12 {
		t.Errorf("%d left with their win, and %d went on", main, side)
	}
}
