package encounter

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

func ready(string) bool { return true }

func wantCues(t *testing.T, got []Cue, want ...Cue) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPhasesBeginOnceEachByHealthAndNoneIsSkipped(t *testing.T) {
	imps := Add{"imp", 2}
	e := Encounter{Phases: []Phase{{Say: "one"}, {Below: 60, Say: "two"}, {Below: 40, Adds: []Add{imps}}, {Below: 20, Say: "four"}}}
	var f Fight
	at := func(health int) []Cue { return e.Advance(0, &f, Stage{Health: health, MaxHealth: 1000}) }
	if e.Phase(&f) != nil {
		t.Error("there is a phase before the fight")
	}
	wantCues(t, at(1000), Cue{Say: "one"})
	wantCues(t, at(601))
	wantCues(t, at(600), Cue{Say: "two"})
	wantCues(t, at(1000))
	wantCues(t, at(600))
	wantCues(t, at(1), Cue{Add: imps}, Cue{Say: "four"})
	if e.Phase(&f) != &e.Phases[3] {
		t.Errorf("the phase is %+v", e.Phase(&f))
	}
}

func TestTimedAbilitiesWaitUntilTheyCanBeCastAndGoOldestFirst(t *testing.T) {
	e := Encounter{Phases: []Phase{
		{Timed: []Timed{{Ability: "slam", First: 20, Every: 100}, {Ability: "roar", First: 10, Every: 500}}},
		{Below: 50, Timed: []Timed{{Ability: "wail", First: 5, Every: 500}}},
	}}
	var f Fight
	stage := Stage{Health: 2, MaxHealth: 2, CanCast: func(string) bool { return false }}
	wantCues(t, e.Advance(1000, &f, stage))
	wantCues(t, e.Advance(1030, &f, stage))
	stage.CanCast = ready
	wantCues(t, e.Advance(1031, &f, stage), Cue{Cast: "roar"})
	wantCues(t, e.Advance(1032, &f, stage), Cue{Cast: "slam"})
	wantCues(t, e.Advance(1131, &f, stage))
	wantCues(t, e.Advance(1132, &f, stage), Cue{Cast: "slam"})
	stage.Health = 1
	wantCues(t, e.Advance(2000, &f, stage))
	wantCues(t, e.Advance(2005, &f, stage), Cue{Cast: "wail"})
}

func TestEnrageComesOnceCountedFromTheStartOfTheFight(t *testing.T) {
	e, f := Encounter{Phases: []Phase{{}}, Enrage: "fury", EnrageAfter: 100}, Fight{}
	wantCues(t, e.Advance(500, &f, Stage{}))
	wantCues(t, e.Advance(599, &f, Stage{}))
	wantCues(t, e.Advance(600, &f, Stage{}), Cue{Enrage: "fury"})
	wantCues(t, e.Advance(601, &f, Stage{}))
}

func TestHealthScalesWithEachPlayerAfterTheFirst(t *testing.T) {
	for players, want := range []int{100, 100, 175, 250} {
		if got := (&Encounter{HealthPerAlly: 75}).Scale(players); got != want {
			t.Errorf("%d players: %d%%, want %d%%", players, got, want)
		}
	}
}

func TestEchoStrikesThreeFootstepsAndThenAllAgain(t *testing.T) {
	e, f := Encounter{Phases: []Phase{{Script: "echo", ScriptAbility: "toll"}}}, Fight{}
	drop := func(x int) Cue { return Cue{Drop: "toll", At: wire.Point{X: x}} }
	wants := map[wire.Tick][]Cue{
		60: {drop(60), drop(0)}, 90: {drop(90), drop(0)}, 120: {drop(120), drop(0)},
		150: {drop(60), drop(0), drop(90), drop(120)}, 330: {drop(330), drop(0)},
	}
	for now := range wire.Tick(340) { // one walks, and two share a tile
		wantCues(t, e.Advance(now, &f, Stage{Players: []Player{{1, wire.Point{X: int(now)}}, {ID: 2}, {ID: 3}}}), wants[now]...)
	}
}
