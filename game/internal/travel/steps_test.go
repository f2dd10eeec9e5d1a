package travel_test

import (
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

// fakes stands for all that travel asks of other systems.
type fakes struct {
	w    *systemtest.World
	boss ecs.Entity // who bars the stairs
}

func (f *fakes) Abandon(ecs.Entity)                   {}
func (f *fakes) Arrived(ecs.Entity, wire.Point)       {}
func (f *fakes) Departed(ecs.Entity, wire.Point)      {}
func (f *fakes) TakeUnderfoot(ecs.Entity)             {}
func (f *fakes) HasOwnAt(ecs.Entity, wire.Point) bool { return false }
func (f *fakes) Meet(e, other ecs.Entity)             { f.w.Called("meet", e, other) }
func (f *fakes) Bars(ecs.Entity) (ecs.Entity, bool)   { return f.boss, f.boss != 0 }
func (f *fakes) Guards(wire.Point) bool               { return false }

const pace wire.Tick = 3

func newWorld(t *testing.T, depth int, drawing string) (*systemtest.World, *fakes) {
	t.Helper()
	w := systemtest.NewAt(t, depth, drawing)
	f := &fakes{w: w}
	w.Provide(f, &travel.Steps{Pace: pace})
	systemtest.Build[travel.Charts](w).LookAround(w.Ada)
	return w, f
}

// walk has Ada set out, and waits until she stops.
func walk(w *systemtest.World, intent wire.Intent) {
	walks := systemtest.Build[travel.Walks](w)
	walks.Start(w.Ada, intent)
	for range 100 * pace {
		w.Idle(1)
		walks.Step()
	}
	w.Equal("still walking", w.Walks.Has(w.Ada), false)
}

func TestAStepTakesTimeAndARefusedOneOnlyTurns(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "#Ax.")
	mover := systemtest.Build[travel.Mover](w)
	w.Equal("into a wall", mover.Step(w.Ada, wire.West, pace), false)
	w.Equal("facing", w.Bodies.Get(w.Ada).Facing, wire.West)
	w.Equal("two at once", []bool{mover.Step(w.Ada, wire.East, pace), mover.Step(w.Ada, wire.East, pace)}, []bool{true, false})
	w.Equal("who is on the next tile", w.Board.Players.At(w.At('x')), wire.EntityID(w.Ada))
}

func TestAnEarlyKeyWaitsItsTurn(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "Axy")
	steps := systemtest.Build[travel.Steps](w)
	steps.Queue(w.Ada, wire.East, false)
	steps.Queue(w.Ada, wire.East, false)
	w.Equal("at once", w.Bodies.At(w.Ada), w.At('x'))
	w.Idle(pace)
	steps.TakeQueued(w.Ada)
	w.Equal("a step later", w.Bodies.At(w.Ada), w.At('y'))
}

func TestSteppingIntoACreatureMeetsIt(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "Ag")
	systemtest.Build[travel.Steps](w).Queue(w.Ada, wire.East, false)
	w.WantCalls("meet Ada goat")
	w.Equal("her place", w.Bodies.At(w.Ada), w.At('A'))
}

func TestAWalkGoesRoundWhoIsInTheWay(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, `
		Ag.x
		....`)
	walk(w, wire.Intent{Kind: wire.WalkTo, At: w.At('x')})
	w.Equal("her place", w.Bodies.At(w.Ada), w.At('x'))
	w.WantCalls()
}

func TestAChartHasOnlyWhatWasSeenAndAWalkGoesOnlyThere(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "A"+strings.Repeat(".", 2*wire.SightRadius)+"x")
	walk(w, wire.Intent{Kind: wire.WalkTo, At: w.At('x')})
	w.WantLine(w.Ada, "You know no way there.")
	w.Equal("charted before", w.Players.Get(w.Ada).Chart.At(w.At('x')), wire.Unknown)
	walk(w, wire.Intent{Kind: wire.Explore})
	w.Equal("charted after", w.Players.Get(w.Ada).Chart.At(w.At('x')), wire.Floor)
}

func TestExploringStopsAtTheSightOfANewCreature(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "A"+strings.Repeat(".", 2*wire.SightRadius)+"g")
	walk(w, wire.Intent{Kind: wire.Explore})
	w.WantLine(w.Ada, "You see a goat.")
	w.Equal("its distance", w.Bodies.At(w.Ada).Range(w.At('g')), wire.SightRadius)
}
